import { type ReactNode, useLayoutEffect, useRef } from 'react';
import type { LogLine } from '../../../console/schemas.ts';
import { ScrollRegion } from '../scroll-region.tsx';
import { formatClock } from '../time.tsx';

interface LogLinesProps {
  label: string;
  lines: LogLine[];
  withSteps?: boolean;
}

/** Follows the end of the log, until the reader scrolls away from it. */
export function LogLines({ label, lines, withSteps = false }: LogLinesProps): ReactNode {
  const region = useRef<HTMLElement>(null);
  const isAtEnd = useRef(true);
  useLayoutEffect(() => {
    if (isAtEnd.current && lines.length > 0) region.current?.scrollTo({ top: region.current.scrollHeight });
  }, [lines.length]);

  return (
    <ScrollRegion
      label={label}
      className="log"
      ref={region}
      onScroll={({ currentTarget: { scrollTop, scrollHeight, clientHeight } }) => {
        isAtEnd.current = scrollHeight - scrollTop - clientHeight < 8;
      }}
    >
      <ol className="plain-list">
        {lines.map(({ number, at, level, step, message }) => (
          <li key={number} data-level={level}>
            <time dateTime={at}>{formatClock(at)}</time>
            <span className="log-level">{level}</span>
            {withSteps && <span className="log-step">{step}</span>}
            <span className="log-message">{message}</span>
          </li>
        ))}
      </ol>
    </ScrollRegion>
  );
}
