import { rmSync } from 'node:fs';
import { join } from 'node:path';
import sqlite from 'node-sqlite3-wasm';

/** One row of `each`. */
export interface Question {
  /** The values that it puts in the location, as JSON. Rows that share them share one request. */
  key: string;
  /** All its columns, as JSON. */
  row: string;
}

type Answer = { row: string; body: Uint8Array; askedAt: number };

const SCHEMA = `
  create table if not exists answers (key text primary key, location text, asked_at integer, body blob);
  create table if not exists questions (key text, row text);
  create index if not exists in_order on questions (key, row)`;

const DUE = `
  from questions left join answers using (key)
  where asked_at is null or asked_at < :staleBefore or location <> :location`;

/**
 * The answers that `each` has had, in an SQLite file in the source's folder. Each is committed as it comes, so a run
 * that is killed loses none, and no number of them shows in memory.
 */
export class AnswerStore {
  readonly #database: sqlite.Database;
  /** An answer is due again when it is older than `staleBefore`, or was had from another location. */
  readonly #terms: { ':location': string; ':staleBefore': number };

  constructor(folder: string, location: string, staleBefore: number) {
    const path = join(folder, 'answers.sqlite');
    // A killed run leaves this lock behind. The run lock already keeps two runs apart.
    rmSync(`${path}.lock`, { recursive: true, force: true });
    this.#database = new sqlite.Database(path);
    // This build of SQLite has no shared memory, so it takes WAL only with an exclusive lock.
    this.#database.exec(
      `pragma locking_mode = exclusive; pragma journal_mode = wal; pragma synchronous = normal; ${SCHEMA}`,
    );
    this.#terms = { ':location': location, ':staleBefore': staleBefore };
  }

  async setQuestions(batches: AsyncIterable<Question[]>): Promise<void> {
    const insert = this.#database.prepare('insert into questions values (?, ?)');
    try {
      this.#database.exec('begin; delete from questions');
      for await (const batch of batches) for (const { key, row } of batch) insert.run([key, row]);
      this.#database.run(
        'delete from answers where asked_at < ? and key not in (select key from questions)',
        this.#terms[':staleBefore'],
      );
      this.#database.exec('commit');
    } finally {
      insert.finalize();
    }
  }

  countDue(): number {
    return Number(this.#database.get(`select count(distinct key) as due ${DUE}`, this.#terms)?.due);
  }

  /** Those never asked come first, in the order of the SELECT, and then the oldest. */
  nextDue(limit: number): string[] {
    const rows = this.#database.all(`select key ${DUE} order by asked_at, questions.rowid limit ${limit}`, this.#terms);
    return [...new Set(rows.map(({ key }) => String(key)))];
  }

  save(key: string, body: Uint8Array): void {
    const values = [key, this.#terms[':location'], Date.now(), body.length > 0 ? body : null];
    this.#database.run('replace into answers values (?, ?, ?, ?)', values);
  }

  *answered(): Generator<Answer> {
    // With the order of its rows left open, the same SELECT must still give the same file.
    const select = this.#database.prepare(
      `select row, body, asked_at as askedAt
       from questions cross join answers using (key) where body is not null order by questions.key, row`,
    );
    try {
      yield* select.iterate() as Iterable<Answer>;
    } finally {
      select.finalize();
    }
  }

  close(): void {
    this.#database.close();
  }
}
