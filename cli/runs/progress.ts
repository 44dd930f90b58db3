import type { Run, RunEvent, StepRecord } from '../../pipeline/runs/run.ts';
import { notify } from '../output.ts';
import { printable } from '../terminal-text.ts';
import { formatProgress, stepDuration } from './text.ts';

const BAR_WIDTH = 24;
const NAME_WIDTH = 30;
const REDRAW_MS = 100;
const PLAIN_REPORT_MS = 5000;

const { stderr, env } = process;
/** Redraws the last lines of a terminal. Null elsewhere, where it is not worth the time that it takes to load. */
const live =
  stderr.isTTY && env.TERM !== 'dumb'
    ? (await import('log-update')).createLogUpdate(stderr, { showCursor: true })
    : null;

export interface ProgressDisplay {
  onEvent(event: RunEvent): void;
  close(): void;
}

function describeStart({ id, source, only, follows }: Run): string {
  const fetching = only ? `, fetching ${only.join(', ') || 'nothing'}` : '';
  const work = source ? `building from ${source}${fetching}` : 'rolling back';
  return `Run ${id}: ${work}${follows ? `, taking up run ${follows}` : ''}`;
}

/** The line that an event leaves behind. Steps that found nothing to do leave none. */
function lineOf(event: RunEvent): string | null {
  if (event.type === 'notice') return event.message;
  if (event.type === 'started') return describeStart(event.run);
  if (event.type === 'log') return event.line.level === 'warn' ? `! ${event.line.message}` : null;
  const { step } = event;
  const name = step.name.padEnd(NAME_WIDTH);
  if (step.state === 'done') return `✓ ${name} ${step.summary} (${stepDuration(step)})`;
  if (step.state === 'failed') return `✗ ${name} ${step.optional ? step.summary : 'failed'}`;
  return null;
}

function activeLine(step: StepRecord): string {
  const { name, progress } = step;
  const filled = progress?.total ? Math.round(Math.min(1, progress.done / progress.total) * BAR_WIDTH) : null;
  const bar = live && filled !== null ? `${'█'.repeat(filled).padEnd(BAR_WIDTH, '░')} ` : '';
  return `· ${name.padEnd(NAME_WIDTH)} ${bar}${progress ? formatProgress(progress) : stepDuration(step)}`;
}

/** Bars at a terminal, and plain lines elsewhere. */
export function showProgress(): ProgressDisplay {
  const active = new Map<string, StepRecord>();
  const timer = setInterval(draw, live ? REDRAW_MS : PLAIN_REPORT_MS);

  function draw(): void {
    const lines = [...active.values()].map(activeLine);
    if (lines.length > 0) (live ?? notify)(lines.join('\n'));
    else live?.clear();
  }

  return {
    onEvent(event) {
      if (event.type === 'started') active.clear();
      if (event.type === 'step') {
        if (event.step.state === 'running') active.set(event.step.name, event.step);
        else active.delete(event.step.name);
      }
      const line = lineOf(event);
      if (line === null) return;
      live?.clear();
      notify(printable(line));
      if (live) draw();
    },
    close() {
      clearInterval(timer);
      live?.clear();
    },
  };
}
