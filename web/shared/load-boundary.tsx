import { Component, type ReactNode, Suspense } from 'react';
import { ErrorState, LoadingState } from './states.tsx';

const FAILED = new Error(
  'This part of the page could not be shown. Check your connection, and try again: nothing is lost.',
);

/** Around a part that is fetched when first needed, so that a lost connection does not blank the whole page. */
export class LoadBoundary extends Component<{ children: ReactNode }, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError = (): { failed: boolean } => ({ failed: true });

  override render(): ReactNode {
    if (this.state.failed) return <ErrorState error={FAILED} onRetry={() => location.reload()} />;
    return <Suspense fallback={<LoadingState />}>{this.props.children}</Suspense>;
  }
}
