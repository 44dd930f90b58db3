import type pg from 'pg';
import type { LogLevel, Step } from '../../step.ts';
import type { Redact } from '../redact.ts';
import type { LogLine, RunEvent, StepRecord } from '../run.ts';
import { saveJournal } from './save-journal.ts';

const SAVE_EVERY_MS = 200;
const MAX_LOG_LINES = 5000;
const MAX_TEXT_LENGTH = 8000;
const MAX_FAILING_ROWS = 20;

/**
 * A live run's steps and log. Changes are cheap: they are made in memory, and saved a few times a second.
 * All text passes through here on its way to the history and the terminal, and loses its passwords here.
 */
export class Journal {
  readonly #client: pg.ClientBase;
  readonly #runId: number;
  readonly #redact: Redact;
  readonly #emit: (event: RunEvent) => void;
  readonly #steps = new Map<string, StepRecord>();
  readonly #unsavedSteps = new Set<string>();
  readonly #unsavedLines: LogLine[] = [];
  #timer: NodeJS.Timeout | undefined;
  #lineCount = 0;
  #saving: Promise<void> | null = null;

  constructor(client: pg.ClientBase, runId: number, redact: Redact, emit: (event: RunEvent) => void) {
    this.#client = client;
    this.#runId = runId;
    this.#redact = redact;
    this.#emit = emit;
  }

  get steps(): StepRecord[] {
    return [...this.#steps.values()];
  }

  /** Text as it may be stored and shown. PostgreSQL takes no NUL and no half of a surrogate pair. */
  clean(text: string): string {
    return this.#redact(text)
      .slice(0, MAX_TEXT_LENGTH)
      .replace(/\0|\p{Surrogate}/gu, '\uFFFD');
  }

  /** From here until `close`, the client is the journal's alone. */
  open(steps: Step[]): void {
    this.#timer = setInterval(() => this.#save(), SAVE_EVERY_MS);
    const blank = { summary: null, counts: null, progress: null, failingRows: null, gate: null, attempts: [] };
    for (const { name, kind, subject, after, optional = false } of steps) {
      this.#steps.set(name, { name, kind, subject, after, optional, state: 'waiting', ...blank });
      this.#unsavedSteps.add(name);
    }
  }

  update(name: string, changes: Partial<StepRecord>): void {
    const before = this.#steps.get(name);
    if (!before) throw new Error(`${name} is not a step of this run.`);
    const step = { ...before, ...changes };
    if (changes.state) {
      step.failingRows &&= step.failingRows.slice(0, MAX_FAILING_ROWS);
      const { summary, failingRows, attempts } = step;
      const cleaned = JSON.stringify({ summary, failingRows, attempts }, (_, value) =>
        typeof value === 'string' ? this.clean(value) : value,
      );
      Object.assign(step, JSON.parse(cleaned));
    }
    this.#steps.set(name, step);
    this.#unsavedSteps.add(name);
    if (changes.state) this.#emit({ type: 'step', step });
  }

  log(step: string | null, level: LogLevel, message: string): void {
    if (this.#lineCount >= MAX_LOG_LINES && level !== 'error') return;
    const line = { number: ++this.#lineCount, step, at: new Date().toISOString(), level, message: this.clean(message) };
    this.#unsavedLines.push(line);
    this.#emit({ type: 'log', line });
  }

  async close(): Promise<void> {
    clearInterval(this.#timer);
    await this.#saving;
    await this.#save();
  }

  #save(): Promise<void> {
    this.#saving ??= this.#saveChanges().finally(() => {
      this.#saving = null;
    });
    return this.#saving;
  }

  async #saveChanges(): Promise<void> {
    const steps = this.steps
      .map((step, position) => ({ ...step, position }))
      .filter(({ name }) => this.#unsavedSteps.has(name));
    const lines = this.#unsavedLines.splice(0);
    this.#unsavedSteps.clear();
    for (const step of steps) if (step.state === 'running' && step.progress) this.#emit({ type: 'step', step });
    // A history that cannot be written is no reason to stop the work, so it is tried again at the next tick.
    await saveJournal(this.#client, this.#runId, steps, lines).catch(() => {
      for (const { name } of steps) this.#unsavedSteps.add(name);
      this.#unsavedLines.unshift(...lines);
    });
  }
}
