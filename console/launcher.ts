import { ProblemError } from '../api/http/problem.ts';
import type { Database, Queryable } from '../db/connections.ts';
import { executeApart } from '../pipeline/runs/execute/execute-apart.ts';
import { listRuns } from '../pipeline/runs/record/history.ts';
import type { RunRequest } from '../pipeline/runs/run.ts';
import { conflict } from './explain-error.ts';
import type { StartedRun } from './schemas.ts';

/** Starts the runs that the console's buttons ask for, each in a process of its own. */
export class Launcher {
  readonly #database: Database;
  readonly #client: Queryable;
  readonly #closing = new AbortController();
  readonly #underWay = new Set<Promise<unknown>>();
  #isStarting = false;

  constructor(database: Database, client: Queryable) {
    this.#database = database;
    this.#client = client;
  }

  /** Resolves once the run has begun. A button never queues a run, so that pressing it twice starts one. */
  async start(request: RunRequest): Promise<StartedRun> {
    if (this.#isStarting) throw conflict('A run is starting already.');
    this.#isStarting = true;
    try {
      const [latest] = await listRuns(this.#client, { limit: 1 });
      if (latest?.state === 'running') throw conflict(`Run ${latest.id} is under way. Wait, or cancel it.`);
      return await this.#launch(request);
    } finally {
      this.#isStarting = false;
    }
  }

  async stop(): Promise<void> {
    this.#closing.abort(new ProblemError(503, 'stopping', 'The console is stopping.'));
    await Promise.all(this.#underWay);
  }

  #launch(request: RunRequest): Promise<StartedRun> {
    return new Promise((resolve, reject) => {
      const run = executeApart(request, {
        database: this.#database,
        signal: this.#closing.signal,
        onEvent: (event) => event.type === 'started' && resolve({ id: event.run.id }),
      })
        .catch(reject)
        .finally(() => this.#underWay.delete(run));
      this.#underWay.add(run);
    });
  }
}
