import type { ReactNode } from 'react';

const plain = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** Whether the text holds what was typed, whatever its case and accents. */
export const mentions = (text: string, typed: string): boolean =>
  typed === '' || plain(text).includes(plain(typed.trim()));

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
    />
  );
}
