import { Cron } from 'croner';

/** Says what is wrong with a cron expression, or gives null when it is a schedule. */
export function whyNotASchedule(expression: string): string | null {
  try {
    return new Cron(expression).nextRuns(2).length < 2 ? 'it does not recur' : null;
  } catch (error) {
    return (error as Error).message;
  }
}
