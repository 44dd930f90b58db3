import { placeOnTimeline, yearWidthFor } from '../layout/timeline.ts';
import type { Scene } from './scene.ts';
import { move } from './transitions.ts';
import { viewOf } from './view.ts';

/** Sets all but the pinned nodes by year. */
export function onTimeline(scene: Scene): Scene {
  const yearWidth = yearWidthFor([...viewOf(scene).nodes.values()].map(({ node }) => node));
  const loose = [...scene.nodes].filter(([, { pinned }]) => !pinned).map(([id]) => id);
  return move({ ...scene, yearWidth }, placeOnTimeline(scene, loose, yearWidth));
}
