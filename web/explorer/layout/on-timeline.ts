import { nodesOf, type Scene } from '../scene/scene.ts';
import { move } from '../scene/transitions.ts';
import { viewOf } from '../scene/view.ts';
import { placeOnTimeline, yearWidthFor } from './timeline.ts';

/** Sets all but the pinned nodes by year. */
export function onTimeline(before: Scene): Scene {
  const scene = { ...before, peopleOnly: false };
  const yearWidth = yearWidthFor(nodesOf(viewOf(scene)));
  const loose = [...scene.nodes].filter(([, { pinned }]) => !pinned).map(([id]) => id);
  return move({ ...scene, yearWidth }, placeOnTimeline(scene, loose, yearWidth));
}
