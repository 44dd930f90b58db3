import { type ReactNode, useMemo, useState } from 'react';
import { GraphCanvas, type GraphCanvasProps } from '../../shared/canvas/graph-canvas.tsx';
import { useTheme } from '../../shared/theme.ts';
import { useMarks } from '../marks/use-marks.ts';
import type { Scene } from '../scene/scene.ts';
import type { View } from '../scene/view.ts';
import { elementsOf, lineWeightAt, stylesheetOf } from './elements.ts';
import { loadFonts, readPalette } from './palette.ts';
import { type Dimmer, scenePainter } from './scene-painter.ts';

await loadFonts();

interface DrawnSceneProps extends Omit<GraphCanvasProps, 'elements' | 'stylesheet' | 'overlay' | 'selectedIds'> {
  scene: Scene;
  view: View;
  selection: string[];
  spotlight: string[];
}

/** Draws a scene, and knows nothing of the explorer's store. */
export function DrawnScene({ scene, view, selection, spotlight, ...canvas }: DrawnSceneProps): ReactNode {
  const marks = useMarks();
  const theme = useTheme();
  const [lineWeight, setLineWeight] = useState(1);
  const [dimmer] = useState<Dimmer>({ ids: [], strength: 0 });

  const palette = useMemo(readPalette, [theme]);
  const stylesheet = useMemo(() => stylesheetOf(palette, lineWeight), [palette, lineWeight]);
  const elements = useMemo(() => elementsOf(view), [view]);
  const painter = useMemo(
    () => scenePainter(scene, view, selection, marks, palette),
    [scene, view, selection, marks, palette],
  );
  const overlay = useMemo(() => painter(spotlight, dimmer), [painter, spotlight, dimmer]);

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
