import { type ReactNode, useState } from 'react';
import type { LogLine } from '../../../console/schemas.ts';
import { Button } from '../../shared/button.tsx';
import { LogLines } from './log-lines.tsx';

export function RunLog({ logs }: { logs: LogLine[] }): ReactNode {
  const [text, setText] = useState('');
  const [problemsOnly, setProblemsOnly] = useState(false);
  const sought = text.trim().toLowerCase();
  const lines = logs.filter(
    ({ level, step, message }) =>
      !(problemsOnly && level === 'info') && `${step ?? ''} ${message}`.toLowerCase().includes(sought),
  );
  return (
    <section className="card panel" aria-labelledby="log-heading">
      <div className="panel-top">
        <h2 id="log-heading">Log</h2>
        <div className="row">
          <input
            className="input"
            type="search"
            aria-label="Filter the log"
            placeholder="Filter by step or text"
            value={text}
            onChange={(event) => setText(event.target.value)}
          />
          <Button aria-pressed={problemsOnly} onClick={() => setProblemsOnly(!problemsOnly)}>
            Warnings and errors
          </Button>
        </div>
      </div>
      {lines.length > 0 ? (
        <LogLines label="Log lines" lines={lines} withSteps />
      ) : (
        <p className="muted">{logs.length > 0 ? 'No line matches.' : 'Nothing has been logged yet.'}</p>
      )}
    </section>
  );
}
