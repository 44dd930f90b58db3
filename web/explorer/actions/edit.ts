import { countOf } from '../../../core/format.ts';
import { settle } from '../layout/room.ts';
import { collapse } from '../scene/collapse.ts';
import { type History, stepBack, stepForward } from '../scene/history.ts';
import type { Look, Point } from '../scene/scene.ts';
import { keepOnly, setDismissed, setPinned } from '../scene/transitions.ts';
import { commit, currentScene, currentView, getExplorer, setHistory } from '../store.ts';
import { cancelWork } from './attempt.ts';
import { completeScene } from './complete.ts';
import { refreshScene } from './restore.ts';

function travel(step: (history: History) => History): void {
  cancelWork();
  const before = currentScene();
  const history = step(getExplorer().history);
  const { subject, yearWidth, peopleOnly } = history.present;
  const rearranged = subject !== before.subject || yearWidth !== before.yearWidth || peopleOnly !== before.peopleOnly;
  setHistory(history, { notice: null, ...(rearranged && { shot: { type: 'fit' } }) });
  completeScene();
  refreshScene();
}

export const undo = (): void => travel(stepBack);
export const redo = (): void => travel(stepForward);

export const collapseNodes = (ids: string[]): void => commit(collapse(currentScene(), ids));

export function dismissNodes(ids: string[]): void {
  const [first] = ids;
  const who = first && ids.length === 1 ? currentScene().nodes.get(first)?.node.name : countOf(ids.length, 'node');
  const action = { label: 'Bring back', run: () => bringBack(ids) };
  commit(setDismissed(currentScene(), ids, true), { notice: { message: `Dismissed ${who}.`, action } });
}

export const bringBack = (ids: string[]): void => commit(setDismissed(currentScene(), ids, false));

export const keepOnlyNodes = (ids: string[]): void => commit(keepOnly(currentScene(), ids));

export const allPinned = (ids: string[]): boolean => ids.every((id) => currentScene().nodes.get(id)?.pinned);

export const togglePins = (ids: string[]): void => commit(setPinned(currentScene(), ids, !allPinned(ids)));

export const moveNodes = (positions: ReadonlyMap<string, Point>): void => commit(settle(currentScene(), positions));

export const changeLook = (part: Partial<Look>): void =>
  commit({ ...currentScene(), look: { ...currentScene().look, ...part } });

export function nudgeNodes(ids: string[], offset: Point): void {
  const nodes = ids.flatMap((id) => currentView().nodes.get(id) ?? []);
  moveNodes(new Map(nodes.map(({ node, x, y }) => [node.id, { x: x + offset.x, y: y + offset.y }])));
}
