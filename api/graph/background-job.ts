import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { type Job, runSlice } from './job.ts';

const SLICE_MS = 1;
const PAUSE_MS = 50;
/** After so many pauses in a row, the job is dropped, so that a busy server has its memory back. It starts again later. */
const MOST_PAUSES = 40;

/** Long work that no request has asked for yet. Until one does, it runs only while the server is idle. */
export class BackgroundJob<Result> {
  readonly #result: Promise<Result | undefined>;
  #isWanted = false;

  constructor(start: () => Job<Result>, isIdle: () => boolean, signal: AbortSignal) {
    this.#result = this.#run(start, isIdle, signal);
    // A failure reaches those who ask for the result.
    this.#result.catch(() => {});
  }

  /** The result, or undefined if it is not there within `waitMs`. */
  want(waitMs: number): Promise<Result | undefined> {
    this.#isWanted = true;
    return Promise.race([this.#result, sleep(waitMs, undefined, { ref: false })]);
  }

  async #run(start: () => Job<Result>, isIdle: () => boolean, signal: AbortSignal): Promise<Result | undefined> {
    let job: Job<Result | undefined> | undefined;
    for (let pauses = 0; !signal.aborted; ) {
      if (this.#isWanted || isIdle()) {
        job ??= start();
        const step = runSlice(job, SLICE_MS);
        if (step.done) return step.value;
        pauses = 0;
        await nextTurn();
      } else {
        if (++pauses === MOST_PAUSES) {
          job?.return(undefined);
          job = undefined;
        }
        await sleep(PAUSE_MS, undefined, { ref: false });
      }
    }
    job?.return(undefined);
    return undefined;
  }
}
