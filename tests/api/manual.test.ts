import { exec } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { beforeAll, expect, test } from 'vitest';
import { sharedCatalogue } from '../support/workspace.ts';
import { serve } from './serve.ts';

const manual = readFileSync('docs/api.md', 'utf8');
const examples = [...manual.matchAll(/```sh\n(curl .*)\n```\n\n```json\n([^`]*)```/g)].map((match) => match.slice(1));

const DIFFERS_EACH_TIME = ['requestId', 'nextCursor'];
const read = (json) => JSON.parse(json, (key, value) => (DIFFERS_EACH_TIME.includes(key) ? typeof value : value));

let address;
beforeAll(async () => {
  address = await (await serve((await sharedCatalogue('demo')).database)).listen();
});

test("each of the manual's curl commands shows its output", () => {
  expect(examples).toHaveLength(manual.match(/^curl /gm).length);
});

test.each(examples)('%s prints what the manual shows', async (command, shown) => {
  const env = { PATH: process.env.PATH };
  const { stdout } = await promisify(exec)(command.replace('http://127.0.0.1:3000', address), { env });
  // The manual shortens nodes.
  expect(read(stdout)).toMatchObject(read(shown));
});
