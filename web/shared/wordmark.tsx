import type { ReactNode } from 'react';

export function Wordmark(): ReactNode {
  return (
    <span className="wordmark">
      <svg width="28" height="28" viewBox="0 0 32 32" aria-hidden="true">
        <path d="M10 16 25 8M10 16l15 9" stroke="var(--ink)" strokeWidth="1.5" />
        <rect x="2" y="5" width="15" height="22" rx="3" fill="var(--film)" />
        <circle cx="25" cy="8" r="5" fill="var(--person)" />
        <circle cx="25" cy="25" r="3.5" fill="var(--person)" />
      </svg>
      <span>
        Movies<i>Graph</i>
      </span>
    </span>
  );
}
