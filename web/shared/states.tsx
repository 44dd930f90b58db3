import { type LucideIcon, TriangleAlert, WifiOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from './button.tsx';
import { isUnreachable } from './fetch-json.ts';

interface EmptyStateProps {
  icon?: LucideIcon;
  heading: string;
  /** What to do next: a sentence, a button, or both. */
  children?: ReactNode;
}

export function EmptyState({ icon: Icon, heading, children }: EmptyStateProps): ReactNode {
  return (
    <div className="state">
      {Icon && <Icon aria-hidden />}
      <p className="state-heading">{heading}</p>
      {children}
    </div>
  );
}

export function LoadingState({ children = 'Loading…' }: { children?: ReactNode }): ReactNode {
  return (
    <div className="state" role="status">
      <span className="spinner" />
      {children}
    </div>
  );
}

export function ErrorState({ error, onRetry }: { error: Error; onRetry?: () => void }): ReactNode {
  const offline = isUnreachable(error);
  return (
    <div role="alert">
      <EmptyState icon={offline ? WifiOff : TriangleAlert} heading={offline ? 'You are offline' : 'That did not work'}>
        <p>{error.message}</p>
        {onRetry && <Button onClick={() => onRetry()}>Try again</Button>}
      </EmptyState>
    </div>
  );
}
