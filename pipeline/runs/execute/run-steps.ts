import { EventEmitter, once } from 'node:events';
import type { Step } from '../../step.ts';
import { describeFailure, RunEnded } from '../faults.ts';
import { attemptStep, contextOf, type LiveRun } from './attempt-step.ts';

async function fallBack(step: Step, run: LiveRun): Promise<boolean> {
  if (!step.fallBack || run.halt.signal.aborted) return false;
  try {
    const { summary } = await step.fallBack(contextOf(step, run));
    run.journal.log(step.name, 'info', `Going on with the earlier rows: ${summary}`);
    return true;
  } catch (error) {
    const summary = describeFailure(step.name, error);
    if (step.optional) run.journal.log(step.name, 'error', `Its readers stay as they are. ${summary}`);
    else run.halt.abort(new RunEnded('failed', summary));
    return false;
  }
}

/** Starts each step as soon as those before it are done. When it resolves none is at work; a failure is in `run.halt`. */
export async function runSteps(steps: Step[], run: LiveRun): Promise<void> {
  const unplanned = steps.flatMap(({ after }) => after).find((name) => !steps.some((step) => step.name === name));
  if (unplanned) throw new Error(`A step waits for ${unplanned}, which is not in the run.`);
  /** Whether the steps after each one may start. */
  const outcomes = new Map<Step, Promise<boolean>>();
  const handovers = new EventEmitter().setMaxListeners(0);

  function waitFor(parent: Step, { overlaps }: Step): Promise<boolean> {
    const ended = outcomeOf(parent);
    return overlaps ? Promise.race([ended, once(handovers, parent.name).then(() => true)]) : ended;
  }

  async function runInTurn(step: Step): Promise<boolean> {
    const parents = steps.filter(({ name }) => step.after.includes(name));
    const successes = await Promise.all(parents.map((parent) => waitFor(parent, step)));
    if ((successes.includes(false) && !step.makesDo) || contextOf(step, run).signal.aborted)
      run.journal.update(step.name, { state: 'skipped' });
    else if (await attemptStep(step, run, () => handovers.emit(step.name))) return true;
    return fallBack(step, run);
  }

  function outcomeOf(step: Step): Promise<boolean> {
    const outcome = outcomes.get(step) ?? runInTurn(step);
    outcomes.set(step, outcome);
    return outcome;
  }

  await Promise.all(steps.map(outcomeOf));
}
