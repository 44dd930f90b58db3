import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { loadConfig, parseConfig } from './config.ts';
import { writeLastBuild } from './ingest/last-build.ts';

test('the default scope is films and series, with their actors and directors', () => {
  expect(parseConfig({}).scope).toEqual({
    kinds: ['movie', 'tvMiniSeries', 'tvMovie', 'tvSeries'],
    roles: ['actor', 'actress', 'director'],
    adult: false,
  });
});

test('order, repeats and letter case do not make another scope', () => {
  const { kinds } = parseConfig({ scope: { kinds: ['TVMOVIE', ' movie', 'movie'] } }).scope;
  expect(kinds).toEqual(['movie', 'tvMovie']);
});

test('a variable may stand for the whole address of a webhook', () => {
  const notify = { url: `\${SLACK_URL}` };
  expect(parseConfig({ notify }).notify).toEqual(notify);
});

test.each([
  [{ notify: { url: 'slack' } }, /notify\.url: expected an http or https URL/],
  [{ kinds: ['movie'] }, /Unrecognized key: "kinds"/],
  [{ scope: { kinds: ['film'] } }, /scope\.kinds: expected "all", or a list of some of movie, short/],
  [{ scope: { roles: [] } }, /scope\.roles/],
  [{ scope: { adult: 'no' } }, /scope\.adult/],
  [{ localTitles: { regions: ['Italy'] } }, /localTitles\.regions\[0\]: expected a code/],
  [{ version: 2 }, /version/],
])('%j is refused, naming the setting', (settings, message) => {
  expect(() => parseConfig(settings)).toThrow(message);
});

test("the file named comes before the current folder's, and that before the last build's", async () => {
  const cwd = await mkdtemp(join(tmpdir(), 'config-'));
  onTestFinished(() => rm(cwd, { recursive: true }));
  const [named, here, last] = ['named.json', 'moviesgraph.config.json', 'last.json'].map((name) => join(cwd, name));
  const fileOf = async (config?) => (await loadConfig({ config, cwd, dataDir: cwd })).file;

  expect(await fileOf()).toBeNull();
  await writeLastBuild(cwd, { source: 'demo', configFile: last });
  await expect(fileOf()).rejects.toThrow(/last build used, .*last\.json, is gone/);
  await writeFile(last, '\ufeff{}');
  expect(await fileOf()).toBe(last);
  await writeFile(here, '{}');
  expect(await fileOf()).toBe(here);
  await expect(fileOf(named)).rejects.toThrow(/There is no config file .*named\.json/);
  await writeFile(named, '{ "scope": }');
  await expect(fileOf(named)).rejects.toThrow(/named\.json as JSON/);
});
