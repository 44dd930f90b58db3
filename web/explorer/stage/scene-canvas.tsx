import { type ReactNode, useEffect, useMemo } from 'react';
import type { Camera } from '../../shared/canvas/camera.ts';
import { moveNodes } from '../actions/edit.ts';
import { expand } from '../actions/grow.ts';
import { useMeta } from '../client/queries.ts';
import { census } from '../contents/census.ts';
import { appearanceOf } from '../look/appearance.ts';
import { Legend } from '../look/legend.tsx';
import { viewOf } from '../scene/view.ts';
import { setExplorer, useExplorer, useScene } from '../store.ts';
import { DrawnScene } from './drawn-scene.tsx';
import { selectOnCanvas } from './select-on-canvas.ts';

const keepCamera = (camera: Camera | null): void => setExplorer({ camera });

function useShots(): void {
  const camera = useExplorer(({ camera }) => camera);
  const shot = useExplorer(({ shot }) => shot);
  useEffect(() => camera?.fit(undefined, { instant: true }), [camera]);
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
  const meta = useMeta();
  const appearance = useMemo(() => appearanceOf(scene, view, meta), [scene, view, meta]);
  useShots();

  return (
    <>
      {view.nodes.size > 0 && <Legend scene={scene} groups={appearance.groups} />}
      <DrawnScene
        {...{ scene, view, appearance, selection, spotlight }}
        ref={keepCamera}
        label={`A graph of ${census(view)}. The same is listed under Graph contents.`}
        onSelect={selectOnCanvas}
        onDoubleTap={(id) => expand([id])}
        onHover={(id) => setExplorer({ spotlight: id ? [id] : [] })}
        onMove={moveNodes}
      />
    </>
  );
}
