// biome-ignore-all lint/suspicious/noTemplateCurlyInString: contracts name variables in that way
import { describe, expect, test } from 'vitest';
import { createProject, startApi } from '../../../../tests/support/source-project.ts';

const IDS = [1, 2, 3, 4, 5];
const from = (start) => IDS.slice(start, start + 2).map((id) => ({ id }));
const numberIn = (url, name) => Number(url.searchParams.get(name));
const contractOf = (location, settings) => ({
  location,
  format: 'json',
  rows: 'results',
  columns: [{ name: 'id', type: 'integer' }],
  ...settings,
});

const APIS = {
  link: (url) => {
    const at = numberIn(url, 'at');
    const link = `</?at=0>; rel="first"${at < 4 ? `, </?at=${at + 2}>; rel="next"` : ''}`;
    return { json: { results: from(at) }, headers: { link } };
  },
  next: (url) => {
    const at = numberIn(url, 'at');
    return { json: { results: from(at), links: { next: at < 4 ? `?at=${at + 2}` : null } } };
  },
  cursor: (url) => {
    const at = Number(url.searchParams.get('after')?.replace('a+/', '') ?? 0);
    return { json: { results: from(at), next_cursor: at < 4 ? `a+/${at + 2}` : '' } };
  },
  page: (url) => {
    const page = numberIn(url, 'page') || 1;
    return page > 3 ? { status: 404 } : { json: { results: from(2 * page - 2), page, total_pages: 3 } };
  },
  offset: (url) => ({ json: { results: from(numberIn(url, 'skip')), total: 5 } }),
};

describe.each([
  ['link', 'link', true],
  ['next', { next: 'links.next' }, true],
  ['cursor', { cursor: 'after', from: 'next_cursor' }, false],
  ['page', { page: 'page' }, true],
  ['offset', { offset: 'skip' }, false],
])('paging by %s', (kind, paging, isFound) => {
  test('gives every row, and source add finds it or asks for it', async () => {
    const project = createProject();
    const { url: location } = await startApi(APIS[kind]);
    const advice = kind === 'cursor' ? "--paging 'cursor: PARAMETER, from: next_cursor'." : 'with --paging.';
    if (!isFound) await expect(project.add({ location })).rejects.toThrow(advice);
    const { contract } = await project.add({ location, paging: isFound ? undefined : paging });
    expect(contract).toMatchObject({ paging, rows: 'results' });
    expect((await project.collect(contract)).rows.flat()).toEqual(IDS);
  });

  test('is refused when the server gives its first page again and again', async () => {
    const { url } = await startApi((url) => APIS[kind](new URL(url.origin)));
    await expect(createProject().collect(contractOf(url, { paging }))).rejects.toThrow(/paging loops/);
  });
});

test('paging that looks in the wrong place is refused, and does not end after one page', async () => {
  const { url } = await startApi(APIS.next);
  const collected = createProject().collect(contractOf(url, { paging: { next: 'next' } }));
  await expect(collected).rejects.toThrow(/says by links.next that more follows/);
});

test.each([[''], ['{"results":[{"id":3}'], ['{"error":"Try later"}']])(
  'a later page of %j is a failure, not the end',
  async (json) => {
    const { url } = await startApi((url) => (url.search ? { json } : APIS.link(url)));
    await expect(createProject().collect(contractOf(url, { paging: 'link' }))).rejects.toThrow(/page 2 of/);
  },
);

test('a page that fails is asked for again alone, and if it goes on failing nothing is collected', async () => {
  let failures = 2;
  const api = await startApi((url) => (url.search === '?at=2' && failures-- > 0 ? { status: 503 } : APIS.link(url)));
  const collect = () => createProject().collect(contractOf(api.url, { paging: 'link' }));
  expect((await collect()).rows.flat()).toEqual(IDS);
  expect(api.asked()).toEqual(['/', '/?at=2', '/?at=2', '/?at=2', '/?at=4']);
  failures = Infinity;
  await expect(collect()).rejects.toThrow(/^films: page 2 of .* answered 503/);
});

test('credentials follow neither a link nor a redirect to another origin', async () => {
  const project = createProject();
  await project.write('.env', 'KEY=hush\nPASSWORD="a/b#c"');
  const other = await startApi((url) => ({
    json: { results: from(numberIn(url, 'at')), next: url.search === '?at=2' ? `${home.url}/moved` : null },
  }));
  const home = await startApi(({ pathname }) =>
    pathname === '/moved'
      ? { status: 302, headers: { location: `${other.url}/?at=4` } }
      : { json: { results: from(0), next: `${other.url}/?at=2` } },
  );
  const location = `${home.url.replace('//', '//ann:${PASSWORD}@')}/?key=\${KEY}`;
  const { rows } = await project.collect(
    contractOf(location, { paging: { next: 'next' }, headers: { 'X-Key': '${KEY}' } }),
  );
  expect(rows.flat()).toEqual(IDS);
  const headers = { 'x-key': 'hush', authorization: `Basic ${btoa('ann:a/b#c')}` };
  expect(home.requests).toMatchObject([{ url: '/?key=hush', headers }, { headers }]);
  expect(JSON.stringify(other.requests)).not.toMatch(/hush|Basic/);
});

test('a variable that is not set is named', async () => {
  const collected = createProject().collect(contractOf('${FILMS_NOT_SET}/a', { paging: 'link' }));
  await expect(collected).rejects.toThrow(/films needs the variable FILMS_NOT_SET/);
});

test('requests keep to the rate', async () => {
  const api = await startApi(APIS.offset);
  const start = performance.now();
  await createProject().collect(contractOf(api.url, { paging: { offset: 'skip' }, rate: 20 }));
  expect(api.requests.at(-1).at - start).toBeGreaterThanOrEqual(150);
});

test.each([['link'], [undefined]])(
  'since carries the watermark, and no news is no rows, with paging %s',
  async (paging) => {
    const api = await startApi(() => ({ json: { results: [] } }));
    const columns = [{ name: 'at', type: 'timestamp' }];
    const contract = contractOf(`${api.url}/?a=b,c`, {
      paging,
      since: 'after',
      mode: 'append',
      watermark: 'at',
      columns,
    });
    const { rows } = await createProject().collect(contract, { watermark: '2024-03-31 1:30:00+02' });
    expect([rows, api.asked()]).toEqual([[], ['/?a=b,c&after=2024-03-30T23%3A30%3A00Z']]);
  },
);
