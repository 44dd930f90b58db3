import { beforeAll, expect, test } from 'vitest';
import { withClient } from '../../db/connections.ts';
import { setPaused } from '../../pipeline/runs/record/paused-sources.ts';
import { schedulesOf } from '../../pipeline/schedules/schedule.ts';
import { runTick } from '../../pipeline/schedules/tick.ts';
import { createTestDatabase } from '../support/database.ts';

const schedules = schedulesOf([{ name: 'awards' }], '0 0 29 2 *');
const MAIN = { sources: ['imdb', 'awards'] };
const GOOD = { state: 'unchanged', steps: [], staleSources: [] };
let database;
beforeAll(async () => {
  database = await createTestDatabase();
});

async function tickAfter(earlier, { tick = MAIN, result = GOOD, source } = {}) {
  await database.query('delete from ops.runs');
  const time = new Date(Date.now() - 60_000);
  if (earlier) {
    await database.query(
      `insert into ops.runs (action, trigger, state, only_sources, source, selection, allow_shrink, republish, host, pid)
       values ('build', $1, $2, $3, 'demo', '{}', false, false, 'host', 1)`,
      [earlier.trigger, earlier.state, earlier.only],
    );
  }
  const built = [];
  const build = async (only) => built.push(only ?? 'all') && result;
  return { built, following: await runTick(time, tick, schedules, { database, source, build }) };
}

test.each([
  [[], { trigger: 'schedule', state: 'failed' }],
  [[], { trigger: 'command', state: 'published' }],
  [['all'], { trigger: 'command', state: 'failed' }],
  [['all'], { trigger: 'schedule', state: 'interrupted' }],
  [['all'], { trigger: 'schedule', state: 'published', only: ['awards'] }],
])('a tick builds %j when its time was followed by %j', async (built, earlier) => {
  expect((await tickAfter(earlier)).built).toEqual(built);
});

test('a run from another origin, or from before a source was added, does not answer a tick', async () => {
  const earlier = { trigger: 'schedule', state: 'published' };
  expect((await tickAfter(earlier, { source: '/dumps' })).built).toEqual(['all']);
  expect((await tickAfter(earlier, { tick: { sources: ['prices'] } })).built).toEqual([['prices']]);
});

test('a paused source is left out until it is resumed', async () => {
  const pause = (isPaused) => withClient(database.urls.owner, (client) => setPaused(client, 'awards', isPaused));
  await pause(true);
  expect((await tickAfter(null)).built).toEqual([['imdb']]);
  expect((await tickAfter(null, { tick: { sources: ['awards'] } })).built).toEqual([]);
  await pause(false);
  expect((await tickAfter(null)).built).toEqual(['all']);
});

test("a run whose process died is tried again ever less often, until the schedule's next time", async () => {
  const after = async (misses) => (await tickAfter(null, { tick: { ...MAIN, misses }, result: null })).following;
  expect(await after(undefined)).toEqual([{ ...MAIN, misses: 1, delaySeconds: 5 }]);
  expect(await after(2)).toEqual([{ ...MAIN, misses: 3, delaySeconds: 20 }]);
  expect(await after(30)).toEqual([]);
});

test('a fetch that has requests left is followed by a tick of its own', async () => {
  const result = { ...GOOD, steps: [{ kind: 'fetch', subject: 'awards', counts: { remaining: 9 } }] };
  expect((await tickAfter(null, { result })).following).toEqual([{ sources: ['awards'] }]);
});
