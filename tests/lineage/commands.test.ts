import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { createFolder, workspaceIn } from '../support/workspace.ts';

async function workspaceWith(files = {}) {
  const workspace = workspaceIn(await createFolder());
  for (const [path, text] of Object.entries({ 'moviesgraph.config.json': '{}', ...files }))
    await workspace.write(path, text);
  return workspace;
}

const BROKEN = 'select\n  id, nmae\nfrom imdb.titles';

test('lineage answers in JSON with no database and no data folder', async () => {
  const workspace = await workspaceWith({ 'models/good.sql': 'select rating * 10 as percent from imdb.titles' });
  const { stdout } = await workspace.succeed(['lineage', 'imdb.titles.rating', '--json']);
  expect(JSON.parse(stdout)).toMatchObject({
    column: 'imdb.titles.rating',
    upstream: expect.arrayContaining(['staging.title_ratings.average_rating']),
    downstream: expect.arrayContaining(['sandbox.good.percent']),
  });
  expect(JSON.parse(stdout).upstream).not.toContain('staging.title_ratings.tconst');
  expect(existsSync(workspace.dataDir)).toBe(false);
});

test("the manual's tree and flowchart are what lineage prints", async () => {
  const manual = await readFile(new URL('../../docs/lineage.md', import.meta.url), 'utf8');
  const examples = [...manual.matchAll(/^\$ moviesgraph (lineage .*)\n([^`]*?)(?:…\n)?```/gm)];
  const workspace = await workspaceWith();
  expect(examples).toHaveLength(2);
  for (const [, command, printed] of examples) {
    expect((await workspace.succeed(command.split(' '))).stdout).toContain(printed);
  }
});

test('a broken draft is reported, and holds back only its own lineage', async () => {
  const workspace = await workspaceWith({ 'models/typo.sql': BROKEN });
  const position = expect.stringMatching(/models\/typo\.sql: there is no column nmae .*\(line 2, column 7\)/);
  expect(await workspace.run(['lineage', 'sandbox.typo.id'])).toMatchObject({ code: 1, stdout: '', stderr: position });

  const { stdout, stderr } = await workspace.succeed(['lineage', '--unused', '--json']);
  expect(stderr).toEqual(position);
  expect(JSON.parse(stdout).unused).toContain('staging.title_principals.job');
  // The scan filters by it, though no model names it.
  expect(JSON.parse(stdout).unused).not.toContain('staging.title_basics.is_adult');
});

test('nothing is called unused while a mart cannot be followed, and lint says what to mend', async () => {
  const workspace = await workspaceWith({ 'models/gold/typo.sql': BROKEN });
  expect(await workspace.run(['lineage', '--unused'])).toMatchObject({ code: 1, stdout: '' });

  const { code, stdout } = await workspace.run(['lint', '--json']);
  expect(code).toBe(1);
  expect(JSON.parse(stdout).findings.map(({ rule }) => rule)).toEqual(['traceable', 'has-grain', 'has-tested-key']);
});

test('a column with --unused is wrong usage', async () => {
  expect((await (await workspaceWith()).run(['lineage', 'imdb.titles.id', '--unused'])).code).toBe(2);
});
