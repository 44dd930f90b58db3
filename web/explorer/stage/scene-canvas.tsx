import { type ReactNode, useEffect, useMemo, useState } from 'react';
import type { Camera } from '../../shared/canvas/camera.ts';
import { GraphCanvas } from '../../shared/canvas/graph-canvas.tsx';
import { useTheme } from '../../shared/theme.ts';
import { moveNodes } from '../actions/edit.ts';
import { expand } from '../actions/grow.ts';
import { census } from '../contents/census.ts';
import { useMarks } from '../marks/use-marks.ts';
import { viewOf } from '../scene/view.ts';
import { setExplorer, useExplorer, useScene } from '../store.ts';
import { elementsOf, lineWeightAt, stylesheetOf } from './elements.ts';
import { readPalette } from './palette.ts';
import { type Dimmer, scenePainter } from './scene-painter.ts';
import { selectOnCanvas } from './select-on-canvas.ts';

const keepCamera = (camera: Camera | null): void => setExplorer({ camera });

function useShots(): void {
  const camera = useExplorer(({ camera }) => camera);
  const shot = useExplorer(({ shot }) => shot);
  useEffect(() => {
    if (shot?.type === 'fit') camera?.fit(undefined, shot);
    if (shot?.type === 'reveal') camera?.reveal(shot.ids);
  }, [camera, shot]);
}

export default function SceneCanvas(): ReactNode {
  const scene = useScene();
  const view = viewOf(scene);
  const selection = useExplorer(({ selection }) => selection);
  const spotlight = useExplorer(({ spotlight }) => spotlight);
  const marks = useMarks();
  const theme = useTheme();
  const [lineWeight, setLineWeight] = useState(1);
  const [dimmer] = useState<Dimmer>({ ids: [], strength: 0 });

  const palette = useMemo(readPalette, [theme]);
  const stylesheet = useMemo(() => stylesheetOf(palette, lineWeight), [palette, lineWeight]);
  const elements = useMemo(() => elementsOf(view), [view]);
  const painter = useMemo(() => scenePainter(scene, selection, marks, palette), [scene, selection, marks, palette]);
  const overlay = useMemo(() => painter(spotlight, dimmer), [painter, spotlight, dimmer]);
  useShots();

  return (
    <GraphCanvas
      ref={keepCamera}
      label={`A graph of ${census(view)}. The same is listed beside it.`}
      elements={elements}
      stylesheet={stylesheet}
      overlay={overlay}
      selectedIds={selection}
      onSelect={selectOnCanvas}
      onDoubleTap={(id) => expand([id])}
      onHover={(id) => setExplorer({ spotlight: id ? [id] : [] })}
      onZoom={(zoom) => setLineWeight(lineWeightAt(zoom))}
      onMove={moveNodes}
    />
  );
}
