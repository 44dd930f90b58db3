import type { ReactNode } from 'react';

interface ChoiceProps<Value extends string> {
  label: string;
  /** Each value with its name. */
  options: Partial<Record<Value, string>>;
  value: Value;
  onChange: (value: Value) => void;
  look?: 'words' | 'tabs';
}

/** One of a few, all in view. */
export function Choice<Value extends string>({
  label,
  options,
  value,
  onChange,
  look = 'words',
}: ChoiceProps<Value>): ReactNode {
  return (
    <fieldset className={`choice ${look}`} aria-label={label}>
      {look === 'words' && <span aria-hidden>{label}</span>}
      {(Object.entries(options) as [Value, string][]).map(([option, name]) => (
        <button key={option} type="button" aria-pressed={option === value} onClick={() => onChange(option)}>
          {name}
        </button>
      ))}
    </fieldset>
  );
}
