import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseConfig } from '../config.ts';
import { loadProject } from '../project.ts';
import { DICTIONARY_COMMAND, renderDictionary } from './dictionary.ts';

test("the manual's data dictionary is up to date", async () => {
  const written = readFileSync(new URL('../../docs/data-dictionary.md', import.meta.url), 'utf8');
  const current = renderDictionary(await loadProject(parseConfig({})));
  expect(written, `It is stale: run ${DICTIONARY_COMMAND}`).toBe(current);
});
