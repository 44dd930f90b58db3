import { X } from 'lucide-react';
import { lazy, type ReactNode } from 'react';
import { IconButton } from '../../shared/button.tsx';
import { LoadBoundary } from '../../shared/load-boundary.tsx';
import { closePanel } from '../actions/select.ts';
import { Details } from '../details/details.tsx';
import { FiltersPanel } from '../filters/filters-panel.tsx';
import { useExplorer } from '../store.ts';

const ListsPanel = lazy(() => import('../lists/lists-panel.tsx'));

const NAMES = { details: 'Details', filters: 'Filters', lists: 'Your lists' };

export function SidePanel(): ReactNode {
  const panel = useExplorer(({ panel }) => panel);
  const selection = useExplorer(({ selection }) => selection);
  if (panel === 'details' && selection.length === 0) return null;

  return (
    // The key starts each new subject at the top. On a phone the panel shares its scroller with the rest of the page.
    <section
      key={panel === 'details' ? selection[0] : panel}
      ref={scrollToTop}
      tabIndex={-1}
      className="panel card stack"
      aria-label={NAMES[panel]}
    >
      <IconButton icon={X} label="Close panel" className="panel-close" onClick={closePanel} />
      {panel === 'details' ? <Details ids={selection} /> : <h2>{NAMES[panel]}</h2>}
      {panel === 'filters' && <FiltersPanel />}
      {panel === 'lists' && (
        <LoadBoundary>
          <ListsPanel />
        </LoadBoundary>
      )}
    </section>
  );
}

function scrollToTop(panel: HTMLElement | null): void {
  if (document.activeElement?.matches('[data-node] input')) return;
  for (const scroller of ['.sides', 'main']) panel?.closest(scroller)?.scrollTo(0, 0);
}
