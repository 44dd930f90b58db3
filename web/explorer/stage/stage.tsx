import { lazy, type ReactNode } from 'react';
import { LoadBoundary } from '../../shared/load-boundary.tsx';
import { ActiveFilters } from '../filters/active-filters.tsx';
import { useMarks } from '../marks/use-marks.ts';
import { Glyph } from '../nodes/glyph.tsx';
import { useExplorer, useView } from '../store.ts';
import { Notices } from './notices.tsx';
import { notePointer } from './select-on-canvas.ts';
import { StageState } from './stage-state.tsx';
import { Toolbar } from './toolbar.tsx';
import './stage.css';

// Cytoscape outweighs the rest of the page together, and the search box does not need it.
const SceneCanvas = lazy(() => import('./scene-canvas.tsx'));

function Legend(): ReactNode {
  const marked = useMarks().size > 0;
  return (
    <ul className="legend plain-list wide-only" aria-label="Legend">
      <li>
        <Glyph shape="film" /> Film
      </li>
      <li>
        <Glyph shape="series" /> Series
      </li>
      <li>
        <Glyph shape="person" /> Person
      </li>
      <li>
        <span className="crew-line" /> Behind the camera
      </li>
      <li>
        <b>+3</b> Double-click for more
      </li>
      {marked && (
        <li>
          <b className="legend-mark">8</b> Seen, with your rating
        </li>
      )}
    </ul>
  );
}

export function Stage(): ReactNode {
  const empty = useView().nodes.size === 0;
  const doing = useExplorer(({ pending }) => pending[0]);
  // The canvas is fetched once there has been something to draw, and then stays.
  const begun = useExplorer(({ shot }) => shot !== null);
  return (
    <div className="stage" onPointerDown={notePointer}>
      <LoadBoundary>{begun && <SceneCanvas />}</LoadBoundary>
      {empty && (
        <div className="stage-state">
          <StageState />
        </div>
      )}
      <div className="stage-top">
        {!empty && <Legend />}
        <ActiveFilters />
      </div>
      {doing && <div className="progress" role="progressbar" aria-label={doing} />}
      <Toolbar />
      <Notices />
    </div>
  );
}
