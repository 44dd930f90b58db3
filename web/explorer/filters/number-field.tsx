import { type ReactNode, useEffect, useEffectEvent, useId, useState } from 'react';
import { type Range, readNumber } from './read-number.ts';
import './filters.css';

interface NumberFieldProps extends Range {
  label: string;
  value: number | null;
  /** `entry` is the same for every change that is made without leaving the box. */
  onChange: (value: number | null, entry: symbol) => void;
  hint?: number;
}

interface Draft {
  text: string;
  entry: symbol;
  /** The value before this entry, which comes back if the text is no number in range. */
  before: number | null;
  reported: boolean;
}

const PAUSE_MS = 350;

/** Reports its number when the typing pauses, so that "7" on the way to "7.5" filters nothing. */
export function NumberField({ label, value, onChange, hint, ...range }: NumberFieldProps): ReactNode {
  const [draft, setDraft] = useState<Draft | null>(null);
  const problemId = useId();
  const wrong = draft?.reported && readNumber(draft.text, range) === undefined;

  function report(): void {
    if (!draft || draft.reported) return;
    const number = readNumber(draft.text, range);
    const meant = number === undefined ? draft.before : number;
    setDraft({ ...draft, reported: true });
    if (meant !== value) onChange(meant, draft.entry);
  }
  const onPause = useEffectEvent(report);
  useEffect(() => {
    const timer = draft ? setTimeout(() => onPause(), PAUSE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [draft]);

  return (
    <div className="field">
      <label className="field">
        {label}
        <input
          type="text"
          inputMode={range.step ? 'decimal' : 'numeric'}
          className="input"
          autoComplete="off"
          placeholder={hint?.toString()}
          aria-invalid={wrong}
          aria-describedby={wrong ? problemId : undefined}
          value={draft?.text ?? value ?? ''}
          onChange={({ target }) =>
            setDraft({ entry: Symbol(), before: value, ...draft, text: target.value, reported: false })
          }
          onKeyDown={({ key }) => key === 'Enter' && report()}
          onBlur={() => {
            report();
            setDraft(null);
          }}
        />
      </label>
      {wrong && (
        <span id={problemId} className="field-problem" role="alert">
          From {range.min} to {range.max}
        </span>
      )}
    </div>
  );
}
