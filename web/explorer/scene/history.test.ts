import { expect, test } from 'vitest';
import { credit, person, title, wholeScene } from '../../../tests/explorer/sample-scenes.ts';
import { amend, MAX_UNDO_STEPS, record, stepBack, stepForward } from './history.ts';
import { EMPTY_SCENE } from './scene.ts';
import { withEdges } from './transitions.ts';

const start = { past: [], present: EMPTY_SCENE, future: [] };
const one = wholeScene({ nodes: [title(1)], edges: [] });
const two = wholeScene({ nodes: [title(1), person(1)], edges: [] });
const history = record(record(start, one), two);

test('redo brings back what undo took, and neither goes past its end', () => {
  expect(stepBack(history).present).toBe(one);
  expect(stepForward(stepBack(history))).toEqual(history);
  expect(stepForward(history)).toBe(history);
  expect(stepBack(start)).toBe(start);
});

test('a new step forgets what was undone', () => {
  expect(record(stepBack(history), EMPTY_SCENE)).toEqual({
    past: [EMPTY_SCENE, one],
    present: EMPTY_SCENE,
    future: [],
  });
});

test('only the latest steps are kept', () => {
  const scenes = Array.from({ length: MAX_UNDO_STEPS + 20 }, () => ({ ...one }));
  expect(scenes.reduce((all, scene) => record(all, scene), start).past).toHaveLength(MAX_UNDO_STEPS);
});

test('edges that arrive after an undo are there on redo', () => {
  const amended = amend(stepBack(history), (scene) => withEdges(scene, [credit(1, 1)]));
  expect(amended.present).toBe(one);
  expect(stepForward(amended).present.edges.size).toBe(1);
});
