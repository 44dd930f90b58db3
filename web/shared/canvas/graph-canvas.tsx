import type { Core, ElementDefinition, StylesheetJson } from 'cytoscape';
import { type ReactNode, type Ref, useImperativeHandle, useState } from 'react';
import CytoscapeComponent from 'react-cytoscapejs';
import { type Camera, cameraOf, MAX_ZOOM, MIN_ZOOM } from './camera.ts';
import { type Gestures, useGestures } from './use-gestures.ts';
import { useGlide } from './use-glide.ts';
import { type Painter, useOverlay } from './use-overlay.ts';
import { useRefit } from './use-refit.ts';
import { useSliding } from './use-sliding.ts';
import './graph-canvas.css';

export interface GraphCanvasProps extends Gestures {
  /** Every node brings its position: the canvas lays nothing out. Memoise these, and the stylesheet. */
  elements: ElementDefinition[];
  stylesheet: StylesheetJson;
  /** The picture's accessible name. */
  label: string;
  /** Paints over the graph after each frame, in screen pixels. */
  overlay?: Painter;
  /** Set once Cytoscape is ready. A callback ref is the place for the first `fit`. */
  ref?: Ref<Camera | null>;
}

// Unless this id is taken, Cytoscape injects a <style> element, which the content security policy forbids.
document.head.append(Object.assign(document.createElement('meta'), { id: '__________cytoscape_stylesheet' }));

// Cytoscape mutates what it is given, so it gets copies.
const copy = (value: object): object => structuredClone(value);

/** The one place where Cytoscape is drawn. It fills its parent, and is heavy: import it lazily. */
export function GraphCanvas({ elements, stylesheet, label, overlay, ref, ...gestures }: GraphCanvasProps): ReactNode {
  const [cy, setCy] = useState<Core | null>(null);
  useGlide(cy, elements);
  useSliding(cy);
  useRefit(cy);
  useGestures(cy, gestures);
  const overlayCanvas = useOverlay(cy, overlay);
  useImperativeHandle<Camera | null, Camera | null>(ref, () => cy && cameraOf(cy), [cy]);

  return (
    <div
      className="graph-canvas"
      role="img"
      aria-label={label}
      // Where nodes can be selected, keys act on them while the canvas has the focus. Cytoscape stops a click from giving it.
      tabIndex={gestures.onSelect && 0}
      onPointerUp={({ currentTarget }) => currentTarget.focus({ preventScroll: true })}
    >
      <CytoscapeComponent
        cy={setCy}
        elements={elements}
        stylesheet={stylesheet}
        toJson={copy}
        minZoom={MIN_ZOOM}
        maxZoom={MAX_ZOOM}
        autoungrabify={!gestures.onMove}
        autounselectify={!gestures.onSelect}
        boxSelectionEnabled={Boolean(gestures.onSelect)}
      />
      {overlay && (
        <span>
          <canvas ref={overlayCanvas} />
        </span>
      )}
    </div>
  );
}
