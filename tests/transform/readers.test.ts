import { beforeAll, describe, expect, test } from 'vitest';
import { withClient } from '../../db/connections.ts';
import { createPipeline } from './harness.ts';

const PERMISSION_DENIED = '42501';

let pipeline;
let relations;

/** The statement's SQLSTATE, or `allowed`. The login's read-only default is off, so only its grants can refuse. */
const outcomesAs = (login, statements) =>
  withClient(pipeline.database.urls[login], async (client) => {
    await client.query('set default_transaction_read_only = off');
    const outcomes = {};
    for (const sql of statements) {
      outcomes[sql] = await client.query(sql).then(
        () => 'allowed',
        ({ code }) => code,
      );
    }
    return outcomes;
  });

async function readableBy(login) {
  const outcomes = await outcomesAs(
    login,
    relations.map(({ name }) => `select from ${name}`),
  );
  return relations.map(({ name }) => name).filter((name) => outcomes[`select from ${name}`] === 'allowed');
}

beforeAll(async () => {
  pipeline = await createPipeline();
  await pipeline.writeModel('long_films', 'select id from imdb.titles where runtime_minutes > 80');
  await pipeline.build();
  relations = await pipeline.query(`
    select format('%I.%I', nspname, relname) as name, relkind as kind
    from pg_class join pg_namespace on pg_namespace.oid = relnamespace
    where relkind in ('r', 'v') and nspname !~ '^(pg_|information_schema)' order by format('%I.%I', nspname, relname) collate "C"`);
});

test('the API reads the marts and nothing else', async () => {
  const names = relations.map(({ name }) => name);
  expect(new Set(names.map((name) => name.split('.')[0]))).toEqual(
    new Set(['bronze', 'imdb', 'ops', 'sandbox', 'silver', 'staging']),
  );
  expect(await readableBy('api')).toEqual(names.filter((name) => name.startsWith('imdb.')));
});

test('BI users read the gold views and the drafts, and nothing else', async () => {
  expect(await readableBy('bi')).toEqual([
    'imdb.build',
    'imdb.credits',
    'imdb.episodes',
    'imdb.local_titles',
    'imdb.people',
    'imdb.titles',
    'sandbox.long_films',
  ]);
});

describe.each(['api', 'bi'])('the %s login', (login) => {
  test('can neither write nor make anything', async () => {
    const statements = [
      ...relations.flatMap(({ name }) => [`delete from ${name}`, `insert into ${name} default values`]),
      ...relations.map(({ name, kind }) => `drop ${kind === 'v' ? 'view' : 'table'} ${name}`),
      ...['imdb', 'sandbox', 'public', 'pg_temp'].map((schema) => `create table ${schema}.mine ()`),
      'update imdb.titles set name = null',
      'create schema mine',
      'set role moviesgraph_transformer',
    ];
    const outcomes = await outcomesAs(login, statements);
    expect(outcomes).toEqual(Object.fromEntries(statements.map((sql) => [sql, PERMISSION_DENIED])));
  });
});
