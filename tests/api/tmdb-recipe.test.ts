import { expect, onTestFinished, test } from 'vitest';
import { startTmdb, TOKEN } from '../support/tmdb.ts';
import { createWorkspace } from '../support/workspace.ts';
import { serve } from './serve.ts';

test('the TMDB recipe gives posters, portraits and languages, and asks about each node once', async () => {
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
  await workspace.succeed(['build', '--source', 'demo']);
  await workspace.succeed(['build']);
  const api = await serve(workspace.database);
  const factsOf = async (path) => (await api.get(path)).facts;

  const korean = await api.get('/titles', { 'fact.original_language': 'Korean' });
  expect(korean.results.map(({ name }) => name).sort()).toEqual(['Oldboy', 'Parasite']);
  expect(await factsOf('/titles/tt7366338')).toEqual({
    poster: `${tmdb.address}/t/p/w342/tt7366338.jpg`,
    overview: 'The story of tt7366338.',
    original_language: 'English',
  });
  expect(await factsOf('/titles/tt0017136')).toEqual({});
  expect(await factsOf('/people/nm0000206')).toEqual({ portrait: `${tmdb.address}/t/p/w185/nm0000206.jpg` });
  expect((await fetch(korean.results[0].facts.poster)).headers.get('content-type')).toMatch(/^image\//);
  const { facts, counts } = await api.get('/meta');
  for (const { attribution } of facts)
    expect(attribution).toMatch(/not endorsed, certified, or otherwise approved by TMDB/);
  expect(facts.flatMap(({ hosts }) => hosts)).toEqual([tmdb.address, tmdb.address]);

  // A refused token costs none of the answers. One request was repeated, after the 429.
  const { stdout, stderr } = await workspace.run(['build'], { TMDB_TOKEN: 'revoked' });
  expect(stdout + stderr).toContain('401');
  await api.refresh();
  expect((await factsOf('/titles/tt7366338')).original_language).toBe('English');
  expect(tmdb.requests.filter((url) => url.includes('/find/'))).toHaveLength(counts.titles + counts.people + 1);
});
