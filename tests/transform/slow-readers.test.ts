import { beforeAll, expect, test } from 'vitest';
import { connect, withClient } from '../../db/connections.ts';
import { readPublishedBuild } from '../../db/published-build.ts';
import { createPipeline, snapshotWith } from './harness.ts';

let pipeline;

beforeAll(async () => {
  pipeline = await createPipeline();
  await pipeline.build();
});

async function holdTitles(url) {
  const client = await connect(url, { application_name: 'Metabase' });
  await client.query('begin; select from imdb.titles');
  return client;
}

const votesForApi = () =>
  withClient(pipeline.database.urls.api, async (client) => {
    await client.query('set lock_timeout = 1');
    const { tables } = await readPublishedBuild(client);
    return (await client.query(`select votes from ${tables.titles} where id = 1`)).rows[0].votes;
  });

test('a publish says whom it waits for, never blocks the API, and goes on when they finish', async () => {
  const reader = await holdTitles(pipeline.database.urls.bi);
  await pipeline.setSnapshot(snapshotWith(200));
  const logs = [];
  const building = pipeline.build({ onLog: (line) => logs.push(line) });
  await expect.poll(() => logs.join(), { timeout: 60_000 }).toMatch(/Waiting for \w+_bi_login .*Metabase.*imdb.titles/);
  for (let request = 0; request < 20; request++) expect(await votesForApi()).toBe(100);
  await reader.query('commit');
  await building;
  await reader.end();
  expect(await votesForApi()).toBe(200);
});

test('a reader who outstays the grace is ended', async () => {
  const reader = await holdTitles(pipeline.database.urls.bi);
  await pipeline.setSnapshot(snapshotWith(300));
  const { logs } = await pipeline.build({ graceMs: 0 });
  expect(logs).toContainEqual(expect.stringMatching(/^Ended the session of \w+_bi_login/));
  await expect(reader.query('select 1')).rejects.toThrow();
  expect(await pipeline.publishedVotes()).toBe(300);
});

test('a reader who cannot be ended fails the publish, and the next one needs no model built again', async () => {
  const reader = await holdTitles(pipeline.database.superuserUrl);
  await pipeline.setSnapshot(snapshotWith(400));
  expect((await pipeline.tryBuild({ graceMs: 0 })).failures.publish.message).toMatch(/^Gave up waiting for .*Metabase/);
  await reader.end();
  expect((await pipeline.build()).changed).toEqual(['publish']);
});
