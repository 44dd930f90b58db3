import type { ReactNode } from 'react';

/** Where the API shows a column of the user's. */
export function InApi({ places }: { places: string[] }): ReactNode {
  if (places.length === 0) return null;
  return (
    <small className="muted">
      <span className="badge info">In the API</span> {places.join(', ')}
    </small>
  );
}
