import { lazy, type ReactNode } from 'react';
import { LoadBoundary } from '../../shared/load-boundary.tsx';
import { ActiveFilters } from '../filters/active-filters.tsx';
import { PictureConsent } from '../pictures/consent.tsx';
import { useExplorer, useView } from '../store.ts';
import { notePointer } from './select-on-canvas.ts';
import { StageState } from './stage-state.tsx';
import { Toolbar } from './toolbar.tsx';
import './stage.css';

// Cytoscape outweighs the rest of the page together, and the search box does not need it.
const SceneCanvas = lazy(() => import('./scene-canvas.tsx'));

export function Stage(): ReactNode {
  const empty = useView().nodes.size === 0;
  // The canvas is fetched once there has been something to draw, and then stays.
  const begun = useExplorer(({ shot }) => shot !== null);
  return (
    <div className="stage" onPointerDown={notePointer}>
      <LoadBoundary>{begun && <SceneCanvas />}</LoadBoundary>
      <div className="stage-top">
        <ActiveFilters />
        <PictureConsent />
      </div>
      {empty && (
        <div className="stage-state">
          <StageState />
        </div>
      )}
      <Toolbar />
    </div>
  );
}
