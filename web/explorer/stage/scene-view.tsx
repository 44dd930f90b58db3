import { type ReactNode, useEffect, useMemo, useState } from 'react';
import type { Camera } from '../../shared/canvas/camera.ts';
import { appearanceOf } from '../look/appearance.ts';
import type { Scene } from '../scene/scene.ts';
import { type View, viewOf } from '../scene/view.ts';
import { DrawnScene } from './drawn-scene.tsx';

interface SceneViewProps {
  /** Memoise it: each new one is drawn and framed again. */
  scene: Scene;
  label: string;
  selection?: string[];
  spotlight?: string[];
  /** `null` is the background. */
  onTap?: (id: string | null) => void;
}

const NONE: string[] = [];

const withNothingHidden = (view: View): View => ({
  ...view,
  nodes: new Map([...view.nodes].map(([id, shown]) => [id, { ...shown, hidden: 0 }])),
});

/** A scene that its page drives: it cannot be expanded or rearranged, and is kept in frame. Import it lazily. */
export default function SceneView({ scene, selection = NONE, spotlight = NONE, ...canvas }: SceneViewProps): ReactNode {
  const [camera, setCamera] = useState<Camera | null>(null);
  const view = useMemo(() => withNothingHidden(viewOf(scene)), [scene]);
  const appearance = useMemo(() => appearanceOf(scene, view), [scene, view]);
  useEffect(() => camera?.fit([...view.nodes.keys()]), [camera, view]);
  return <DrawnScene {...canvas} ref={setCamera} {...{ scene, view, appearance, selection, spotlight }} />;
}
