import { type ComponentProps, type ReactNode, useEffect, useRef } from 'react';
import { withEnd } from './question.ts';
import { useQuestion } from './use-question.ts';

interface RangeProps {
  /** What it is a range of, for screen readers. */
  label: string;
  ends: [low: string, high: string];
  type?: 'number' | 'date';
  /** Whether its numbers may have decimals. */
  isFine?: boolean;
}

/** Shows what the address gives whenever that changes, as after Back, and keeps the focus meanwhile. */
function Bound({ given, ...input }: { given: string } & ComponentProps<'input'>): ReactNode {
  const box = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (box.current) box.current.value = given;
  }, [given]);
  return <input ref={box} {...input} />;
}

/** Two bounds. Each applies on Enter or on leaving its box, so that "19" on the way to "1990" filters nothing. */
export function Range({ label, ends, type = 'number', isFine }: RangeProps): ReactNode {
  const [question, ask] = useQuestion();
  function apply(end: string, box: HTMLInputElement): void {
    if (box.validity.valid && box.value !== (question[end] ?? '')) ask(withEnd(question, ends, end, box.value));
  }
  return (
    <div className={`range ${type}`}>
      {ends.map((end, at) => (
        <Bound
          key={end}
          given={question[end] ?? ''}
          className="input"
          type={type}
          {...(isFine ? { step: 'any' } : { min: 0 })}
          aria-label={`${label} ${at ? 'to' : 'from'}`}
          placeholder={at ? 'To' : 'From'}
          onBlur={({ target }) => apply(end, target)}
          onKeyDown={({ key, currentTarget }) =>
            key === 'Enter' && currentTarget.reportValidity() && apply(end, currentTarget)
          }
        />
      ))}
    </div>
  );
}
