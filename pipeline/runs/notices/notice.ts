import { IMDB } from '../../ingest/origin.ts';
import { fetches, type Run } from '../run.ts';

/** A schedule that fails every minute would otherwise bury its channel. */
const REPEAT_AFTER_MS = 60 * 60_000;

export interface Notice {
  event: 'failed' | 'partial' | 'recovered';
  text: string;
  run: Run;
}

export const isGood = ({ state }: Run): boolean => state === 'published' || state === 'unchanged';

/** The sources that a run failed to bring up to date. One interruption is no failure, since its run is taken up. */
function troublesOf(run: Run, previous: Run | undefined): string[] {
  const diedAgain = run.state === 'interrupted' && previous?.state === 'interrupted';
  if (run.state !== 'failed' && !diedAgain) return run.staleSources;
  return run.only?.length && !run.only.includes(IMDB) ? run.only : [IMDB];
}

const mends = (run: Run, source: string): boolean =>
  (isGood(run) || run.state === 'partial') && fetches(run, source) && !run.staleSources.includes(source);

/** Slack reads these three as markup, such as `<!channel>`, and a summary may quote a source's text. */
const escapeMarkup = (text: string): string =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

/** The notice that each build gives, if any, by its id. `builds` is the history, oldest first. */
export function noticesOf(builds: Run[]): Map<number, Notice> {
  const notices = new Map<number, Notice>();
  /** The sources in trouble, each with the last run that told of it. */
  const told = new Map<string, Run>();

  function isNews(run: Run, source: string): boolean {
    const last = told.get(source);
    if (run.trigger !== 'schedule' || last?.state !== run.state) return true;
    return Date.parse(run.startedAt) - Date.parse(last.startedAt) >= REPEAT_AFTER_MS;
  }

  for (const [position, run] of builds.entries()) {
    const tell = (event: Notice['event'], news: string): unknown =>
      notices.set(run.id, { event, run, text: escapeMarkup(`MoviesGraph run ${run.id} ${news}. ${run.summary}`) });
    const troubles = troublesOf(run, builds[position - 1]);
    const mended = [...told.keys()].filter((source) => mends(run, source));
    if (troubles.some((source) => isNews(run, source))) {
      if (run.state === 'partial') tell('partial', 'was partial');
      else tell('failed', 'failed');
      for (const source of troubles) told.set(source, run);
    } else if (mended.length > 0) tell('recovered', `recovered: ${mended.join(', ')} built again`);
    for (const source of mended) told.delete(source);
  }
  return notices;
}
