import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readModels } from './read-models.ts';

function readOwn(files) {
  const folder = mkdtempSync(join(tmpdir(), 'moviesgraph-models-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, 'models', path)), { recursive: true });
    writeFileSync(join(folder, 'models', path), content);
  }
  const { texts, unreadable } = readModels(folder);
  return { texts: texts.filter(({ origin }) => origin === 'user'), unreadable };
}

test('the top folder gives the layer, and hidden files are no models', () => {
  const { texts } = readOwn({ 'a.sql': '', 'ideas/gold/b.sql': '', 'gold/awards/c.sql': '', '._a.sql': '' });
  expect(texts.map(({ name, layer }) => `${layer} ${name}`)).toEqual(['gold c', 'draft a', 'draft b']);
});

test('a byte-order mark, other line endings and a blank description change nothing', () => {
  const { texts } = readOwn({ 'a.sql': '\ufeffselect 1\r\nas id', 'a.yml': '\ufeffdescription:\rkey: [id]\r' });
  expect(texts).toMatchObject([{ sql: 'select 1\nas id', declaration: { description: undefined, key: ['id'] } }]);
});

test('a faulty declaration is named with its fault', () => {
  const { unreadable } = readOwn({ 'a.sql': '', 'a.yaml': 'key:\n\t- id', 'b.sql': '', 'b.yaml': 'keys: [id]' });
  expect(unreadable.map(({ message }) => message)).toEqual([
    expect.stringMatching(/a\.yaml is not valid YAML: Tabs .* line 2, column 1$/),
    expect.stringMatching(/b\.yaml is not valid: Unrecognized key: "keys"$/),
  ]);
});
