import { onTimeline } from '../layout/on-timeline.ts';
import { tidyPositions } from '../layout/tidy-positions.ts';
import { move } from '../scene/transitions.ts';
import { commit, currentScene } from '../store.ts';
import { attempt } from './attempt.ts';

const arrangeByYear = (): void => commit(onTimeline(currentScene()), { shot: { type: 'fit' } });

const arrangeByForce = (): Promise<void> =>
  attempt('Tidying up', async () => {
    const { subject } = currentScene();
    const positions = await tidyPositions(currentScene());
    // The user may have gone elsewhere, or pinned something, in the meantime.
    const scene = currentScene();
    if (scene.subject !== subject) return;
    for (const [id, { pinned }] of scene.nodes) if (pinned) positions.delete(id);
    commit(move({ ...scene, yearWidth: null }, positions), { shot: { type: 'fit' } });
  });

export const tidyUp = (): void => void (currentScene().yearWidth ? arrangeByYear() : arrangeByForce());

export const toggleTimeline = (): void => void (currentScene().yearWidth ? arrangeByForce() : arrangeByYear());
