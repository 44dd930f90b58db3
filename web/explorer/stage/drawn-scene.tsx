import { type ReactNode, useMemo, useReducer, useState } from 'react';
import { GraphCanvas, type GraphCanvasProps } from '../../shared/canvas/graph-canvas.tsx';
import { useTheme } from '../../shared/theme.ts';
import type { Appearance } from '../look/appearance.ts';
import { useMarks } from '../marks/use-marks.ts';
import { pictureOnCanvas } from '../pictures/on-canvas.ts';
import { usePictureOf } from '../pictures/use-picture-of.ts';
import type { Scene } from '../scene/scene.ts';
import type { View } from '../scene/view.ts';
import { elementsOf, lineWeightAt, stylesheetOf } from './elements.ts';
import type { Trimmings } from './paint-nodes.ts';
import { loadFonts, readPalette } from './palette.ts';
import { type Dimmer, scenePainter } from './scene-painter.ts';

await loadFonts();

interface DrawnSceneProps extends Omit<GraphCanvasProps, 'elements' | 'stylesheet' | 'overlay' | 'selectedIds'> {
  scene: Scene;
  view: View;
  appearance: Appearance;
  selection: string[];
  spotlight: string[];
}

/** A new value each time that a picture arrives, which has the overlay painted again. */
function useTrimmings(): Trimmings {
  const marks = useMarks();
  const addressOf = usePictureOf();
  const [arrivals, countArrival] = useReducer((count: number) => count + 1, 0);
  return useMemo(() => {
    const pictureOf: Trimmings['pictureOf'] = (node) => {
      const address = addressOf(node);
      return address ? pictureOnCanvas(address, countArrival) : null;
    };
    return { marks, pictureOf, arrivals };
  }, [marks, addressOf, arrivals]);
}

/** Draws a scene, and knows nothing of the explorer's store. */
export function DrawnScene({ scene, view, appearance, selection, spotlight, ...canvas }: DrawnSceneProps): ReactNode {
  const trimmings = useTrimmings();
  const theme = useTheme();
  const [lineWeight, setLineWeight] = useState(1);
  const [dimmer] = useState<Dimmer>({ ids: [], strength: 0 });

  const palette = useMemo(readPalette, [theme]);
  const stylesheet = useMemo(() => stylesheetOf(palette, lineWeight), [palette, lineWeight]);
  const elements = useMemo(() => elementsOf(scene, view, appearance, palette), [scene, view, appearance, palette]);
  const painter = useMemo(
    () => scenePainter(scene, appearance, selection, palette),
    [scene, appearance, selection, palette],
  );
  const overlay = useMemo(() => painter(spotlight, dimmer, trimmings), [painter, spotlight, dimmer, trimmings]);

  return (
    <GraphCanvas
      {...canvas}
      elements={elements}
      stylesheet={stylesheet}
      overlay={overlay}
      selectedIds={selection}
      onZoom={(zoom) => setLineWeight(lineWeightAt(zoom))}
    />
  );
}
