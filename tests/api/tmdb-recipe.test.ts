import { expect, onTestFinished, test, vi } from 'vitest';
import { LOGO, overviewOf, startTmdb, TOKEN } from '../support/tmdb.ts';
import { createWorkspace } from '../support/workspace.ts';
import { serve } from './serve.ts';

test('the TMDB recipe gives posters, portraits and languages, asks about each node once, and keeps to the terms', async () => {
  const tmdb = await startTmdb();
  onTestFinished(tmdb.close);
  const workspace = await createWorkspace();
  expect((await workspace.succeed(['recipe', 'add', 'tmdb'])).stdout).toMatch(
    /Wrote sources\/tmdb_titles\.yaml.*TMDB_TOKEN/s,
  );
  await tmdb.redirect(workspace.folder);
  expect(await workspace.run(['recipe', 'add', 'tmdb'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('nothing was written'),
  });
  await workspace.succeed(['lint']);

  await workspace.write('.env', `TMDB_TOKEN=${TOKEN}\n`);
  const first = await workspace.succeed(['build', '--source', 'demo']);
  expect(first.stdout + first.stderr).toMatch(/No logo is shown until .*tmdb\.svg/);
  await workspace.write('models/gold/tmdb.svg', LOGO);
  await workspace.succeed(['build']);
  const api = await serve(workspace.database);
  const factsOf = async (path) => (await api.get(path)).facts;

  const korean = await api.get('/titles', { 'fact.original_language': 'Korean' });
  expect(korean.results.map(({ name }) => name).sort()).toEqual(['Oldboy', 'Parasite']);
  expect(await factsOf('/titles/tt7366338')).toEqual({
    poster: `${tmdb.address}/t/p/w342/tt7366338.jpg`,
    overview: overviewOf('tt7366338'),
    original_language: 'English',
  });
  expect(await factsOf('/titles/tt0017136')).toEqual({});
  expect(await factsOf('/people/nm0000206')).toEqual({ portrait: `${tmdb.address}/t/p/w185/nm0000206.jpg` });
  expect((await fetch(korean.results[0].facts.poster)).headers.get('content-type')).toMatch(/^image\//);
  const { facts, counts } = await api.get('/meta');
  expect(facts.map(({ name }) => name).sort()).toEqual(['original_language', 'overview', 'portrait', 'poster']);
  for (const { attribution, logo } of facts) {
    expect(attribution).toMatch(/not endorsed, certified, or otherwise approved by TMDB/);
    expect(logo).toBe(`data:image/svg+xml;base64,${btoa(LOGO)}`);
  }
  expect(facts.flatMap(({ hosts }) => hosts)).toEqual([tmdb.address, tmdb.address]);

  // A refused token costs none of the answers. One request was repeated, after the 429.
  const { stdout, stderr } = await workspace.run(['build'], { TMDB_TOKEN: 'revoked' });
  expect(stdout + stderr).toContain('401');
  await api.refresh();
  expect((await factsOf('/titles/tt7366338')).original_language).toBe('English');
  expect(tmdb.requests.filter((url) => url.includes('/find/'))).toHaveLength(counts.titles + counts.people + 1);

  // No build succeeds from here on, and a browser holds a reply.
  const headers = { 'if-none-match': (await api.request('/api/v1/titles/tt7366338')).headers.etag };
  const today = Date.now();
  const clock = vi.spyOn(Date, 'now');
  onTestFinished(() => clock.mockRestore());
  async function askAfter(days) {
    clock.mockReturnValue(today + days * 86_400_000);
    await api.refresh();
    return api.request('/api/v1/titles/tt7366338', { headers });
  }
  expect((await askAfter(179)).statusCode).toBe(304);
  expect((await askAfter(181)).json().facts).toEqual({});
  expect((await api.get('/meta')).facts).toEqual([]);
});
