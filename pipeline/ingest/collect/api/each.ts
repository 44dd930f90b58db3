// One request for each row of a SELECT on the marts.
import { setMaxListeners } from 'node:events';
import pLimit from 'p-limit';
import type pg from 'pg';
import { countOf, formatCount } from '../../../../core/format.ts';
import { withClient } from '../../../../db/connections.ts';
import { cellOf, fieldOf, isObject, type JsonObject, jsonOf, parseJson } from '../../../../tables/json.ts';
import { StepFailure } from '../../../step.ts';
import type { Collection, Context, Report } from '../collection.ts';
import { subqueryOf } from '../database/source-database.ts';
import { type Address, locateUrl } from '../locate.ts';
import { findNextPage } from '../next-page.ts';
import { AnswerStore, type Question } from './answer-store.ts';
import { openClient, parseReply } from './client.ts';

const PLACEHOLDER = /(?<!\$)\{(\w+)\}/g;
/** Every other run waits for this one, so a long pass is made in turns. */
const DEFAULT_TURN_MS = 30_000;
const NO_DATA = [404, 410];
const BATCH_ROWS = 5000;
/** The field that says when a row's answer came. */
const ANSWERED_AT = '$answeredAt';

type Values = Record<string, string>;

/** A row that lacks a value for the location has nothing to ask. */
async function* readQuestions(client: pg.ClientBase, { contract, sampleRows }: Collection): AsyncGenerator<Question[]> {
  const { name, each = '', location = '' } = contract;
  const names = [...location.matchAll(PLACEHOLDER)].map(([, column = '']) => column);
  if (names.length === 0) throw new StepFailure(`${name}: its location has no {column} for each row to fill.`);
  const from = subqueryOf(each);
  await client.query("begin read only; set local timezone = 'UTC'");
  const { fields } = await client.query(`select * from ${from} limit $1`, [0]);
  const unknown = names.find((column) => !fields.some((field) => field.name === column));
  if (unknown) throw new StepFailure(`${name}: its location has {${unknown}}, but each selects no such column.`);
  await client.query(
    `declare questions cursor for select to_json(source.*)::text as row from ${from} limit ${sampleRows ?? 'all'}`,
  );
  for (;;) {
    const { rows } = await client.query<{ row: string }>(`fetch ${BATCH_ROWS} from questions`);
    if (rows.length === 0) return;
    yield rows.flatMap(({ row }) => {
      const columns = parseJson(row) as JsonObject;
      const values = names.map((column) => [column, cellOf(columns[column])]);
      return values.every(([, value]) => value) ? { key: JSON.stringify(Object.fromEntries(values)), row } : [];
    });
  }
}

/** False when nothing is published yet, as on the first build. */
function loadQuestions(store: AnswerStore, collection: Collection, { signal }: Context): Promise<boolean> {
  const { database, contract } = collection;
  if (!database) throw new Error('each needs the database.');
  async function load(client: pg.ClientBase): Promise<boolean> {
    const { rows } = await client.query("select to_regclass('imdb.titles') is not null as published");
    if (!rows[0].published) return false;
    await store.setQuestions(readQuestions(client, collection)).catch((error: pg.DatabaseError) => {
      // The classes of a bad query, of bad data and of a write.
      throw /^(42|22|25|0A)/.test(error.code ?? '')
        ? new StepFailure(`${contract.name}: its each failed: ${error.message}.`)
        : error;
    });
    return true;
  }
  return withClient(database.urls.bi, load, signal);
}

/** An answer is one row, or an array of rows. */
const rowsOf = (reply: unknown, { contract }: Collection): unknown =>
  (contract.rows ? fieldOf(reply, contract.rows) : reply) ?? [];

/** Asks until nothing is due or the turn is over, and says how many it asked. */
async function ask(store: AnswerStore, collection: Collection, context: Context): Promise<number> {
  const { contract, folder, variables } = collection;
  const { location = '', rate = 16, timeout = DEFAULT_TURN_MS } = contract;
  const addressOf = (values: Values): Address => {
    const filled = location.replace(PLACEHOLDER, (_, column) => encodeURIComponent(values[column] ?? '0'));
    return locateUrl({ ...contract, location: filled }, folder, variables);
  };
  const failed = new AbortController();
  const signal = AbortSignal.any([context.signal, failed.signal]);
  // Each request in flight listens to it, and Node warns at the eleventh.
  setMaxListeners(0, signal);
  const client = await openClient(collection, addressOf({}), { ...context, signal });
  // Enough at once to reach the rate when a reply takes a quarter of a second.
  const limit = pLimit(Math.min(Math.ceil(rate / 4), 16));
  const endsAt = Date.now() + timeout;
  const total = store.countDue();
  let done = 0;
  const isOver = (): boolean => signal.aborted || (done > 0 && Date.now() > endsAt);

  async function askOne(key: string): Promise<void> {
    if (isOver()) return;
    const values: Values = JSON.parse(key);
    const address = addressOf(values);
    const label = `${address.label} (for ${Object.values(values).join(', ')})`;
    const { headers, bytes } = await client.get(address.location, label, NO_DATA);
    const reply = parseReply(collection, label, bytes);
    const rows = rowsOf(reply, collection);
    const next = Array.isArray(rows) && findNextPage(headers, reply, rows.length);
    if (next) {
      const advice = 'to take the first result alone, leave rows out and use a field such as results.0.id';
      throw new StepFailure(
        `${contract.name}: the reply from ${label} is one page of several, by ${next.sign}; ${advice}.`,
      );
    }
    store.save(key, bytes);
    context.progress({ done: ++done, total, unit: 'rows' });
  }

  while (done < total && !isOver()) {
    await limit.map(store.nextDue(BATCH_ROWS), (key) => askOne(key).catch((error) => failed.abort(error)));
  }
  await client.close();
  signal.throwIfAborted();
  return done;
}

/** The asking row's columns are added to each row of its answer, since few answers repeat them. */
function* linesOf(store: AnswerStore, collection: Collection): Generator<string> {
  // Where it is not wanted, an answer that is the same as the last must leave the file the same.
  const isDated = collection.contract.columns.some(({ field }) => field === ANSWERED_AT);
  for (const { row, body, askedAt } of store.answered()) {
    const found = rowsOf(parseReply(collection, 'a kept answer', body), collection);
    const asking = parseJson(row) as JsonObject;
    if (isDated) asking[ANSWERED_AT] = new Date(askedAt).toISOString();
    for (const item of [found].flat()) yield `${jsonOf({ ...(isObject(item) ? item : { value: item }), ...asking })}\n`;
  }
}

export async function* collectAnswers(collection: Collection, context: Context): AsyncGenerator<string, Report> {
  const { contract, workFolder } = collection;
  const store = new AnswerStore(
    workFolder,
    contract.location ?? '',
    Date.now() - (contract.refreshAfter ?? Date.now()),
  );
  try {
    const isPublished = await loadQuestions(store, collection, context);
    const asked = isPublished ? await ask(store, collection, context) : 0;
    // In a new database, the answers to the last questions are loaded at once.
    yield* linesOf(store, collection);
    if (!isPublished) return { remaining: 1, summary: 'nothing to ask until the catalogue is published' };
    const remaining = store.countDue();
    return {
      remaining,
      summary: `${countOf(asked, 'request')}${remaining > 0 ? `, ${formatCount(remaining)} still to make` : ''}`,
    };
  } finally {
    store.close();
  }
}
