import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { Job } from './job.ts';

const SLICE_MS = 1;
const PAUSE_MS = 50;

/** Long work that no request has asked for yet. Until one does, it runs only while the server is idle. */
export class BackgroundJob<Result> {
  readonly #result: Promise<Result | undefined>;
  #isWanted = false;

  constructor(job: Job<Result>, isIdle: () => boolean, signal: AbortSignal) {
    this.#result = this.#run(job, isIdle, signal);
    // A failure reaches those who ask for the result.
    this.#result.catch(() => {});
  }

  /** The result, or undefined if it is not there within `waitMs`. */
  want(waitMs: number): Promise<Result | undefined> {
    this.#isWanted = true;
    return Promise.race([this.#result, sleep(waitMs, undefined, { ref: false })]);
  }

  async #run(job: Job<Result>, isIdle: () => boolean, signal: AbortSignal): Promise<Result | undefined> {
    for (;;) {
      await (this.#isWanted || isIdle() ? nextTurn() : sleep(PAUSE_MS, undefined, { ref: false }));
      if (signal.aborted) return undefined;
      if (!this.#isWanted && !isIdle()) continue;
      const end = performance.now() + SLICE_MS;
      do {
        const step = job.next();
        if (step.done) return step.value;
      } while (performance.now() < end);
    }
  }
}
