import { type ReactNode, useState } from 'react';

interface NumberFieldProps {
  label: string;
  value: number | null;
  onChange: (value: number | null) => void;
  min: number;
  max: number;
  step?: number;
  hint?: number;
}

/** Reports a number once it is in range, so that "19" on the way to "1990" filters nothing. */
export function NumberField({ label, value, onChange, hint, ...range }: NumberFieldProps): ReactNode {
  const [draft, setDraft] = useState<string | null>(null);
  return (
    <label className="field">
      {label}
      <input
        {...range}
        type="number"
        className="input"
        placeholder={hint?.toString()}
        value={draft ?? value ?? ''}
        onChange={({ target }) => {
          setDraft(target.value);
          if (target.validity.valid) onChange(target.value === '' ? null : target.valueAsNumber);
        }}
        onBlur={({ target }) => target.validity.valid && setDraft(null)}
      />
      <span className="field-problem">
        From {range.min} to {range.max}
      </span>
    </label>
  );
}
