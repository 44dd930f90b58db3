import { setTimeout as sleep } from 'node:timers/promises';

const POLL_MS = 100;
const POLL_AFTER_FAULT_MS = 1000;
const IDLE_AFTER_MS = 5000;
/** The most that a request waits for the first look after a pause, which may have a new build to load. */
const CATCH_UP_MS = 2000;

/**
 * Looks for a new build again and again, since notifications reach neither a replica nor a pooler's clients.
 * It pauses while no request comes, so that a database that sleeps when idle can do so.
 */
export class Polling {
  readonly #look: () => Promise<boolean>;
  readonly #signal: AbortSignal;
  #lastDemand = performance.now();
  #isPaused = false;
  #catchingUp: Promise<unknown> | undefined;

  /** `look` resolves with whether the database answered. */
  constructor(look: () => Promise<boolean>, signal: AbortSignal) {
    this.#look = look;
    this.#signal = signal;
    void this.#poll(look());
  }

  /** After a pause, what is known may be hours old: the caller should then wait for the promise. */
  noteDemand(): Promise<unknown> | undefined {
    this.#lastDemand = performance.now();
    if (this.#isPaused) {
      this.#isPaused = false;
      const firstLook = this.#look();
      this.#catchingUp = Promise.race([firstLook, sleep(CATCH_UP_MS, undefined, { ref: false })]).then(() => {
        this.#catchingUp = undefined;
      });
      void this.#poll(firstLook);
    }
    return this.#catchingUp;
  }

  async #poll(firstLook: Promise<boolean>): Promise<void> {
    for (let look = firstLook; !this.#signal.aborted; look = this.#look()) {
      await sleep((await look) ? POLL_MS : POLL_AFTER_FAULT_MS, undefined, { ref: false });
      this.#isPaused = performance.now() - this.#lastDemand > IDLE_AFTER_MS;
      if (this.#isPaused) return;
    }
  }
}
