import prettyMs from 'pretty-ms';
import { type ReactNode, useEffect, useState } from 'react';

const MINUTE_MS = 60_000;

/** The present, kept fresh enough for what depends on it. */
export function useNow(everyMs: number): number {
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
  return Date.now();
}

export interface Span {
  startedAt: string;
  finishedAt: string | null;
}

export const lengthOf = ({ startedAt, finishedAt }: Span, now = Date.now()): number =>
  Math.max(0, (finishedAt ? Date.parse(finishedAt) : now) - Date.parse(startedAt));

export const formatDuration = (ms: number): string => prettyMs(ms, { secondsDecimalDigits: ms < 10_000 ? 1 : 0 });

/** How long something took, counting on for as long as it lasts. */
export function Duration({ span }: { span: Span }): ReactNode {
  return formatDuration(lengthOf(span, useNow(span.finishedAt ? MINUTE_MS : 250)));
}

export const formatMoment = (time: string): string =>
  new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export const formatClock = (time: string): string => new Date(time).toLocaleTimeString(undefined, { hourCycle: 'h23' });

/** "3 hours ago" or "in 2 days", with the exact time on hover. */
export function RelativeTime({ time }: { time: string }): ReactNode {
  const ahead = Date.parse(time) - useNow(10_000);
  const isNear = Math.abs(ahead) < MINUTE_MS;
  const distance = isNear ? 'under a minute' : prettyMs(Math.abs(ahead), { verbose: true, unitCount: 1 });
  return (
    <time dateTime={time} title={formatMoment(time)}>
      {ahead > 0 ? `in ${distance}` : `${distance} ago`}
    </time>
  );
}
