// biome-ignore-all lint/suspicious/noTemplateCurlyInString: contracts name variables in that way
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { createProject } from '../../../tests/support/source-project.ts';

afterEach(() => vi.unstubAllEnvs());

const contractOf = (command, settings?) => ({
  command,
  format: 'csv',
  columns: [{ name: 'a', type: 'text' }],
  ...settings,
});

test('its words reach it as written, its output is the file, and its stderr is logged', async () => {
  const project = createProject();
  await project.write('.env', "WORD='$(id) *'");
  const script = 'echo working >&2; echo a; echo "$1"; echo $MOVIESGRAPH_WATERMARK; ls .env';
  const { rows } = await project.collect(contractOf(['sh', '-c', script, 'sh', '${WORD}']), { watermark: '7' });
  expect([rows.flat(), project.logs]).toEqual([['$(id) *', '7', '.env'], ['working']]);
});

test("it has none of MoviesGraph's database logins, under any name", async () => {
  vi.stubEnv('DATABASE_URL', 'postgres://owner:hush-of-owner@db/films');
  vi.stubEnv('API_DATABASE_URL', 'postgres://api:hush@db/films');
  vi.stubEnv('PGPASSWORD', 'hush');
  vi.stubEnv('OWNER_PASSWORD', 'hush-of-owner');
  vi.stubEnv('OTHER', 'kept');
  const script = 'echo a; echo "$DATABASE_URL$API_DATABASE_URL$PGPASSWORD$OWNER_PASSWORD$OTHER"';
  expect((await createProject().collect(contractOf(['sh', '-c', script]))).rows).toEqual([['kept']]);
});

test.each([
  [['sh', '-c', 'echo a; echo 1; echo no luck >&2; exit 3'], /sh exited with code 3, after saying "no luck"/],
  [['./no-such-program'], /there is no such program/],
])('%j collects nothing', async (command, message) => {
  await expect(createProject().collect(contractOf(command))).rejects.toThrow(message);
});

test('at its time limit it is stopped, with whatever it started', async () => {
  const project = createProject();
  const contract = contractOf(['sh', '-c', 'sleep 60 & echo $! > pid; wait'], { timeout: '500ms' });
  await expect(project.collect(contract)).rejects.toThrow(/stopped after 500ms.*timeout/);
  const pid = Number(await readFile(join(project.folder, 'pid'), 'utf8'));
  const state = () => readFile(`/proc/${pid}/stat`, 'utf8').catch(() => 'gone');
  await expect.poll(state).toMatch(/^gone$|\) Z /);
});

test('source add writes its contract, and hides its token', async () => {
  const command = ['sh', '-c', 'echo \'[{"id":1}]\'', 'sh', '--token', 'hush'];
  const { contract } = await createProject().add({ command });
  expect(contract).toMatchObject({ format: 'json', command: [...command.slice(0, -1), '${FILMS_TOKEN}'] });
});
