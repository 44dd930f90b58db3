// For a long run: SEQUENCES=500 SEED=2 npx vitest run tests/ingest/random-sequences.test.ts
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { restoreBatch, withdrawBatch } from '../../pipeline/ingest/ledger/batches.ts';
import { rollBack } from '../../pipeline/transform/publish/rollback.ts';
import { createTestDatabase } from '../support/database.ts';
import { DIALECTS, LedgerModel, MODES } from './ledger-model.ts';
import { createProject, forgetEverything, killedBefore } from './project.ts';

const SEQUENCES = Number(process.env.SEQUENCES ?? 4);

const upTo = (max) => fc.integer({ min: 1, max });
const rows = fc.array(fc.tuple(upTo(4), upTo(3), fc.constantFrom('aa', 'ab')), { minLength: 1, maxLength: 3 });
const event = (kind, weight, details = {}) => ({
  weight,
  arbitrary: fc.record({ kind: fc.constant(kind), ...details }),
});

/** What the sender, the user or the machine does before a run. */
const change = fc.oneof(
  event('newFile', 3, { rows, dialect: fc.constantFrom(0, 1) }),
  event('grownFile', 4, { rows, isHalfWritten: fc.boolean() }),
  event('newestFirst', 2, { rows }),
  event('oldFile', 1, { which: fc.nat(9) }),
  event('newRatings', 1),
  event('rollback', 3, { isKilled: fc.boolean() }),
  event('withdraw', 2, { which: fc.nat(9) }),
  event('restore', 2, { which: fc.nat(9) }),
  event('crash', 1),
  event('lostDatabase', 1),
);
const ENDINGS = [
  'fails',
  'killed before load:log',
  'killed in load:log',
  'killed before publish',
  'killed before keep',
];
const run = fc.oneof(
  { weight: 3, arbitrary: fc.constant('whole') },
  { weight: 2, arbitrary: fc.constantFrom(...ENDINGS, 'leaves the source out', 'republishes') },
);
const nights = fc.array(fc.tuple(fc.array(change, { minLength: 1, maxLength: 2 }), run), {
  minLength: 4,
  maxLength: 9,
  size: 'max',
});

async function createWorld(database, mode, hasMart) {
  await forgetEverything(database);
  const project = await createProject(database);
  const model = new LedgerModel(mode, hasMart);
  const sent = [];
  let [votes, unwritten] = [10, ''];
  await project.write('models/drafts/seen.sql', 'select * from bronze.bronze_log');
  if (hasMart)
    await project.writeMart('log', 'select * from bronze.bronze_log', { id: 'int', day: 'date', note: 'text' });

  async function send(text, dialect) {
    const { heading, dateOrder } = DIALECTS[dialect];
    sent.push({ text, dialect });
    await project.write('log.csv', text);
    await project.declare('log', {
      mode: mode.split(' ')[0],
      key: ['append', 'upsert'].includes(mode) ? ['id'] : [],
      watermark: 'day',
      columns: [
        { name: 'id', type: 'integer' },
        { name: 'day', type: 'date', dateOrder },
        { name: 'note', type: 'text', field: heading },
      ],
    });
  }
  const linesOf = (rows, dialect) =>
    rows.map(([id, day, note]) => `${id},${DIALECTS[dialect].write(day)},${note}\n`).join('');
  const setting =
    (state, set) =>
    async ({ which }) => {
      const choices = model.batches.filter((batch) => batch.state !== state);
      if (choices.length === 0) return;
      const batch = choices[which % choices.length];
      await set(await project.place(), 'log', batch.id);
      batch.state = state;
    };

  const changes = {
    newFile({ rows, dialect }) {
      unwritten = '';
      return send(`id,day,${DIALECTS[dialect].heading}\n${linesOf(rows, dialect)}`, dialect);
    },
    grownFile({ rows, isHalfWritten }) {
      const { text, dialect } = sent.at(-1);
      const whole = text + (unwritten || (text.endsWith('\n') ? '' : '\n')) + linesOf(rows, dialect);
      unwritten = isHalfWritten ? whole.slice(-2) : '';
      return send(whole.slice(0, whole.length - unwritten.length), dialect);
    },
    newestFirst({ rows }) {
      const { text, dialect } = sent.at(-1);
      return send(text.replace('\n', `\n${linesOf(rows, dialect)}`), dialect);
    },
    oldFile({ which }) {
      const { text, dialect } = sent[which % sent.length];
      unwritten = '';
      return send(text, dialect);
    },
    newRatings: () => project.setVotes(++votes),
    async rollback({ isKilled }) {
      const attempt = () =>
        isKilled ? rollBack(database, { log() {}, signal: new AbortController().signal }) : project.rollBack();
      if (!isKilled) model.hold();
      if (!model.canRollBack) return expect(attempt()).rejects.toThrow(/no earlier build/);
      await attempt();
      model.rollBack();
      if (!isKilled) model.hold();
    },
    withdraw: setting('withdrawn', withdrawBatch),
    restore: setting('active', restoreBatch),
    crash: () => database.query('truncate staging.log').catch((error) => expect(error.code).toBe('42P01')),
    async lostDatabase() {
      await forgetEverything(database);
      model.loseDatabase();
    },
  };

  async function build(kind) {
    model.hold();
    if (kind === 'republishes') model.release();
    if (kind !== 'leaves the source out') model.fetch(sent.at(-1).text);
    if (!['leaves the source out', 'killed before load:log'].includes(kind))
      model.load({ diesAfterOne: kind === 'killed in load:log' });

    if (kind === 'fails') await project.writeMart('broken', 'select 1 / 0 as n', { n: 'int' });
    // The ledger has been written by the time that a load records its scan, and the table's transaction has not ended.
    if (kind === 'killed in load:log')
      await database.query(`alter table ops.scans add constraint kill check (source <> 'log') not valid`);
    const victim = /^killed before (.*)/.exec(kind)?.[1] ?? (kind === 'killed in load:log' && 'publish');
    const request = {
      allowShrink: true,
      republish: kind === 'republishes',
      only: kind === 'leaves the source out' ? ['imdb'] : undefined,
    };
    const { state, summary } = await project.execute(request, victim ? { plan: killedBefore(victim) } : {});
    await Promise.all(['sql', 'yaml'].map((ending) => project.remove(`models/gold/broken.${ending}`)));
    await database.query('alter table ops.scans drop constraint if exists kill');

    const endsWell = !ENDINGS.includes(kind);
    expect(state, summary).toMatch(endsWell ? /^(published|unchanged)$/ : /^failed$/);
    if (endsWell || kind === 'killed before keep') model.publish(votes, request.republish);
    if (endsWell) expect(await project.rowsOf('sandbox.seen')).toEqual(model.rows());
  }

  async function compare() {
    const listed = await project.batches('log');
    // Only a batch that a later one has replaced may go, and never the one being served.
    const mayGo = (batch) =>
      mode === 'replace' &&
      batch.state === 'active' &&
      ![model.active, model.served?.batches].some((list) => list?.at(-1) === batch);
    model.batches = model.batches.filter((batch) => !mayGo(batch) || listed.some(({ id }) => id === batch.id));
    expect(listed.map(({ id, state, rows }) => [id, state, rows])).toEqual(
      model.batches.map(({ id, state, gave }) => [id, state, gave]),
    );
    if (!model.served) return;
    expect(await project.rowsOf('imdb.votes')).toEqual([String(model.served.votes)]);
    if (hasMart) expect(await project.rowsOf('imdb.log')).toEqual(model.served.rows);
  }

  await changes.newFile({ rows: [[1, 2, 'aa']], dialect: 0 });
  return { changes, build, compare };
}

test('whatever happens in whatever order, what is served is what a plain model says', {
  timeout: SEQUENCES * 60_000,
}, async () => {
  const database = await createTestDatabase();
  const property = fc.asyncProperty(fc.constantFrom(...MODES), fc.boolean(), nights, async (mode, hasMart, nights) => {
    const world = await createWorld(database, mode, hasMart);
    for (const [changes, run] of [[[], 'whole'], ...nights]) {
      for (const change of changes) await world.changes[change.kind](change).then(world.compare);
      await world.build(run);
      await world.compare();
    }
  });
  await fc.assert(property, { seed: Number(process.env.SEED ?? 1), numRuns: SEQUENCES, endOnFailure: true });
});
