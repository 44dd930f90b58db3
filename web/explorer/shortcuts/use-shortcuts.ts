import { useEffect } from 'react';
import { nudgeNodes } from '../actions/edit.ts';
import { pageAt } from '../saved/address.ts';
import type { Point } from '../scene/scene.ts';
import { getExplorer } from '../store.ts';
import { type Command, GO, NODES, SCENE } from './commands.ts';

const STEP = 60;
const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -STEP, y: 0 },
  ArrowRight: { x: STEP, y: 0 },
  ArrowUp: { x: 0, y: -STEP },
  ArrowDown: { x: 0, y: STEP },
};

function chordOf({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  const isLetter = /^[a-z]$/i.test(key);
  // Which symbols need Shift depends on the keyboard, so it counts only with letters.
  return `${ctrlKey || metaKey ? 'Ctrl+' : ''}${isLetter && shiftKey ? 'Shift+' : ''}${isLetter ? key.toUpperCase() : key}`;
}

/** The selection, unless the focus is on a row of the list that is outside it. */
function targetsOf(focused: Element): string[] {
  const { selection } = getExplorer();
  const row = focused.closest<HTMLElement>('[data-node]')?.dataset.node;
  return row && !selection.includes(row) ? [row] : selection;
}

function actionFor(event: KeyboardEvent, focused: Element): (() => void) | undefined {
  if (pageAt(location.pathname)) return event.key === '/' ? GO.search.run : undefined;
  const targets = targetsOf(focused);
  // With ⌘, an arrow is the browser's Back or Forward.
  const arrow = event.metaKey ? undefined : ARROWS[event.key];
  if (arrow && event.shiftKey && targets.length > 0) return () => event.repeat || nudgeNodes(targets, arrow);
  if (arrow && !focused.closest('.sides')) return () => getExplorer().camera?.panBy({ x: -arrow.x, y: -arrow.y });

  const isPressed = ({ keys }: Pick<Command, 'keys'>): boolean => keys.includes(chordOf(event));
  const forNodes = targets.length > 0 ? Object.values(NODES).find(isPressed) : undefined;
  return forNodes ? () => forNodes.run(targets) : Object.values<Command>({ ...GO, ...SCENE }).find(isPressed)?.run;
}

function onKeyDown(event: KeyboardEvent): void {
  const focused = event.target;
  if (event.defaultPrevented || event.altKey || !(focused instanceof Element)) return;
  if (focused.closest('dialog, select, input:is([type=text], [type=number])')) return;
  const action = actionFor(event, focused);
  if (!action) return;
  event.preventDefault();
  action();
}

export function useShortcuts(): void {
  useEffect(() => {
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
}
