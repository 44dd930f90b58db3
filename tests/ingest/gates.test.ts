import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { parseOrigin } from '../../pipeline/ingest/origin.ts';
import { films, scanned, useSite } from './site.ts';

const site = useSite();
const GOOD = films(200);
const BASICS = GOOD['title.basics.tsv'];
const withBasics = (content) => site.writeFolder({ ...GOOD, 'title.basics.tsv': content });
const badYears = (count) => (title) => ({ ...title, year: title.id <= count ? 'soon' : 2000 });
const shorts = (count) => (title) => ({ ...title, kind: title.id <= count ? 'short' : 'movie' });
const basicsOnly = { only: /title\.basics|keep/ };

test.each([
  ['an error page', '<!DOCTYPE html>\n<title>Oops</title>', /^title\.basics: the file is a web page or an error page/],
  ['an empty file', '', /^title\.basics: the file is empty/],
  ['an empty gzip', gzipSync(''), /^title\.basics: the file is empty/],
  ['a cut gzip', gzipSync(BASICS).subarray(0, 400), /^title\.basics: the gzip file is cut short/],
  ['a gzip without its last bytes', gzipSync(BASICS).subarray(0, -3), /^title\.basics: the gzip file is cut short/],
  ['a renamed column', BASICS.replace('startYear', 'year'), /^title\.basics: the column startYear is missing/],
  ['a file in UTF-16', Buffer.from(`\ufeff${BASICS}`, 'utf16le'), /^title\.basics: the file is not UTF-8/],
  ['a line over 1 MB', BASICS + 'x'.repeat(2 ** 20 + 1), /^title\.basics: the file has a line over 1 MB/],
  ['a plain file cut mid-row', BASICS.slice(0, -12), /^title\.basics: .* ends in the middle of a row.*--allow-shrink/],
  ['a plain file cut in a last field', films(199)['title.basics.tsv'].slice(0, -3), /ends in the middle of a row/],
  ['under 90% of the rows', films(179)['title.basics.tsv'], /^title\.basics shrank: it has 179 rows.*--allow-shrink/],
  ['under 90% of the rows kept', films(200, shorts(21))['title.basics.tsv'], /^title\.basics shrank: it keeps 179/],
  ['101 rejects in 400', films(400, badYears(101))['title.basics.tsv'], /^title\.basics: 101 of the 400 rows checked/],
])('%s is refused, every time, and staging stays as it was', async (_, content, message) => {
  await site.ingest(await withBasics(BASICS), basicsOnly);
  const before = await site.load('title.basics');
  const folder = await withBasics(content);
  await expect(site.ingest(folder, basicsOnly)).rejects.toThrow(message);
  await expect(site.ingest(folder, basicsOnly)).rejects.toThrow(message);
  expect(await site.load('title.basics')).toEqual(before);
  expect(await site.staged('title_basics')).toHaveLength(200);
});

test.each([
  ['exactly 90% of the rows', films(180)],
  ['100 rejects, however large their share', films(300, badYears(100))],
  ['101 rejects that are exactly 1%', films(10_100, badYears(101))],
])('%s passes', async (_, files) => {
  await site.ingest(await withBasics(BASICS), basicsOnly);
  expect(scanned(await site.ingest(await site.writeFolder(files), basicsOnly))).toEqual(['title.basics']);
});

test("a refused file's rejects can be read until the good file is back", async () => {
  const good = films(200, badYears(1))['title.basics.tsv'];
  await site.ingest(await withBasics(good), basicsOnly);
  await site.ingest(await withBasics(films(400, badYears(150))['title.basics.tsv']), basicsOnly).catch(() => {});
  expect(await site.rejects('title.basics')).toHaveLength(150);
  await site.ingest(await withBasics(good), basicsOnly);
  expect(await site.rejects('title.basics')).toHaveLength(1);
});

test("only IMDb's own files have a floor, even when the same rows are already staged", async () => {
  const folder = await site.writeFolder(GOOD);
  await site.ingest(folder, basicsOnly);
  await expect(site.ingest({ ...parseOrigin(folder), kind: 'imdb' }, basicsOnly)).rejects.toThrow(
    'title.basics: the file has 200 rows, under its floor of 4,300,000.',
  );
});

test('shrinkage is judged against what was published, and needs its flag until it is', async () => {
  await site.ingest(await withBasics(BASICS), basicsOnly);
  const folder = await site.writeFolder(films(100));
  await site.ingest(folder, { ...basicsOnly, allowShrink: true, publish: false });
  await expect(site.ingest(folder, basicsOnly)).rejects.toThrow(/it has 100 rows, under 90% of the 200/);
  await site.ingest(folder, { ...basicsOnly, allowShrink: true });
  expect(scanned(await site.ingest(await site.writeFolder(films(95)), basicsOnly))).toEqual(['title.basics']);
});

test('a changed scope waives the test on rows kept, also further down, but not the one on rows read', async () => {
  const wide = { settings: { scope: { kinds: ['movie', 'short'] } } };
  await site.ingest(await site.writeFolder(films(200, shorts(100))), wide);
  await expect(site.ingest(await site.writeFolder(films(150, shorts(100))))).rejects.toThrow(/it has 150 rows/);
  await site.ingest(await site.writeFolder(films(200, shorts(100))));
  expect(await site.staged('name_basics')).toHaveLength(100);
});

test('a name.basics that lacks most credited people is refused, even in a first build, until it is accepted', async () => {
  const folder = await site.writeFolder({ ...GOOD, 'name.basics.tsv': films(60)['name.basics.tsv'] });
  await expect(site.ingest(folder)).rejects.toThrow(/^name\.basics lacks 140 of the 200 people.*--allow-shrink/);
  await site.ingest(folder, { accepted: ['name.basics'] });
  expect(scanned(await site.ingest(folder))).toEqual([]);
});
