import { Clapperboard, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../shared/button.tsx';
import { hasStatus } from '../../shared/fetch-json.ts';
import { EmptyState, ErrorState, LoadingState } from '../../shared/states.tsx';
import { openHome } from '../actions/open.ts';
import { openAddress } from '../actions/restore.ts';
import { UnknownAddress } from '../saved/link.ts';
import { GO } from '../shortcuts/commands.ts';
import { useExplorer, useView } from '../store.ts';

function WaysOn(): ReactNode {
  return (
    <div className="row">
      <Button variant="primary" onClick={GO.search.run}>
        Find a title or person
      </Button>
      <Button onClick={openHome}>Back to the start</Button>
    </div>
  );
}

/** What stands in for the graph while there is none. */
export function StageState(): ReactNode {
  const { filteredOut } = useView();
  const failure = useExplorer(({ failure }) => failure);
  const loading = useExplorer(({ pending }) => pending.length > 0);

  if (loading) return <LoadingState>Dimming the lights…</LoadingState>;
  if (failure && (hasStatus(failure, 404) || failure instanceof UnknownAddress)) {
    return (
      <EmptyState icon={SearchX} heading="Not found">
        <p>{failure.message} Try searching by name.</p>
        <WaysOn />
      </EmptyState>
    );
  }
  if (failure) return <ErrorState error={failure} onRetry={openAddress} />;
  return (
    <EmptyState icon={Clapperboard} heading="An empty scene">
      <p>
        {filteredOut > 0 ? 'The filters hide everything. Loosen them, or' : 'Undo brings the last one back. Or'} begin
        anew.
      </p>
      <WaysOn />
    </EmptyState>
  );
}
