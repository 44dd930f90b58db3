import type { KeyboardEvent, ReactNode } from 'react';

const plain = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** Whether the text holds what was typed, whatever its case and accents. */
export const mentions = (text: string, typed: string): boolean =>
  typed === '' || plain(text).includes(plain(typed.trim()));

function stepIntoRows(event: KeyboardEvent<HTMLElement>): void {
  if (event.key !== 'ArrowDown') return;
  event.preventDefault();
  event.currentTarget.parentElement?.querySelector<HTMLElement>('[data-row] button')?.focus();
}

/** A box that narrows the rows after it. The down arrow goes to the first. */
export function TextFilter({
  label,
  value,
  onChange,
}: {
  label: string;
  value: string;
  onChange: (value: string) => void;
}): ReactNode {
  return (
    <input
      type="text"
      className="input text-filter"
      aria-label={label}
      placeholder={label}
      value={value}
      onChange={({ target }) => onChange(target.value)}
      onKeyDown={stepIntoRows}
    />
  );
}
