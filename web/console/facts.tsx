import type { ReactNode } from 'react';

interface FactsProps {
  /** By their labels. Those without a value are left out. */
  facts: Record<string, ReactNode>;
  className?: string;
}

export function Facts({ facts, className = '' }: FactsProps): ReactNode {
  return (
    <dl className={`facts ${className}`}>
      {Object.entries(facts)
        .filter(([, value]) => value)
        .map(([label, value]) => (
          <div key={label}>
            <dt className="eyebrow">{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}
