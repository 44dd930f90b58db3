import { Cron } from 'croner';
import { IMDB } from '../ingest/origin.ts';
import type { Contract } from '../sources/contract.ts';

/** When some sources are fetched. */
export interface Schedule {
  /** The first of its sources: `imdb` for the main schedule. */
  name: string;
  cron: string;
  /** Unset: this machine's. */
  timezone?: string;
  sources: string[];
}

/** Most of IMDb's files land near 00:40 UTC, and the rest near 12:50. */
const AFTER_IMDB_PUBLISHES = { cron: '0 14 * * *', timezone: 'UTC' };

/** The main schedule, which fetches IMDb's files and every source without a schedule of its own, and then the others. */
export function schedulesOf(contracts: Contract[], mainCron?: string): Schedule[] {
  const own = contracts.filter(({ builtIn }) => !builtIn);
  const unscheduled = own.filter(({ schedule }) => !schedule).map(({ name }) => name);
  return [
    { name: IMDB, ...(mainCron ? { cron: mainCron } : AFTER_IMDB_PUBLISHES), sources: [IMDB, ...unscheduled] },
    ...own.flatMap(({ name, schedule }) => (schedule ? [{ name, cron: schedule, sources: [name] }] : [])),
  ];
}

export const nextTime = ({ cron, timezone }: Schedule): Date | null => new Cron(cron, { timezone }).nextRun();

/** The latest scheduled time that is not after `now`. */
export function latestTime({ cron, timezone }: Schedule, now: Date): Date | undefined {
  return new Cron(cron, { timezone }).previousRuns(1, new Date(Math.floor(now.getTime() / 1000) * 1000 + 1000))[0];
}
