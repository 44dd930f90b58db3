import { useEffect } from 'react';
import { nudgeNodes } from '../actions/edit.ts';
import { pageAt } from '../saved/address.ts';
import type { Point } from '../scene/scene.ts';
import { currentView, getExplorer } from '../store.ts';
import { type Command, GO, NODES, SCENE } from './commands.ts';

type Action = (() => void) | undefined;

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

/** Any list of nodes marks its rows with `data-row`, which holds the node's id. */
const rowOf = (focused: Element): HTMLElement | null => focused.closest('[data-row]');

function focusRowBeside(row: HTMLElement, offset: number): boolean {
  const rows = [...(row.closest('section, main')?.querySelectorAll('[data-row]') ?? [])];
  const control = rows[rows.indexOf(row) + offset]?.querySelector<HTMLElement>('button, a');
  control?.focus();
  return Boolean(control);
}

/** The row that has the focus, if its node is drawn. The selection, if that holds the row or the focus is on none. */
function targetsOf(row: HTMLElement | null): string[] {
  const { selection } = getExplorer();
  const id = row?.dataset.row;
  if (!id || selection.includes(id)) return selection;
  return currentView().nodes.has(id) ? [id] : [];
}

function dismissal(focused: Element, targets: string[]): Action {
  const row = rowOf(focused);
  // These keys also delete text, so they act only where the focus is plainly on a node.
  if (!row && !focused.closest('.graph-canvas, .node-actions')) return undefined;
  return () => {
    // A row of the scene's own list is about to go, and would take the focus with it.
    if (row?.dataset.node && !focusRowBeside(row, 1)) focusRowBeside(row, -1);
    NODES.dismiss.run(targets);
  };
}

function sceneAction(event: KeyboardEvent, focused: Element): Action {
  const targets = targetsOf(rowOf(focused));
  // With ⌘, an arrow is the browser's Back or Forward.
  const arrow = event.metaKey ? undefined : ARROWS[event.key];
  if (arrow && event.shiftKey && targets.length > 0) return () => event.repeat || nudgeNodes(targets, arrow);
  if (arrow && !focused.closest('.sides')) return () => getExplorer().camera?.panBy({ x: -arrow.x, y: -arrow.y });

  const isPressed = ({ keys }: Pick<Command, 'keys'>): boolean => keys.includes(chordOf(event));
  const forNodes = targets.length > 0 ? Object.values(NODES).find(isPressed) : undefined;
  if (forNodes === NODES.dismiss) return dismissal(focused, targets);
  return forNodes ? () => forNodes.run(targets) : Object.values<Command>({ ...GO, ...SCENE }).find(isPressed)?.run;
}

function actionFor(event: KeyboardEvent, focused: Element): Action {
  if (focused.closest('dialog')) return undefined;
  if (focused.closest('select, textarea, input:not([type=checkbox])')) {
    return event.key === 'Escape' && focused.closest('.panel') ? SCENE.back.run : undefined;
  }
  const row = rowOf(focused);
  const step = event.shiftKey || event.metaKey ? undefined : { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (row && step) return () => focusRowBeside(row, step);
  if (pageAt(location.pathname)) return event.key === '/' ? GO.search.run : undefined;
  return sceneAction(event, focused);
}

function onKeyDown(event: KeyboardEvent): void {
  const focused = event.target;
  if (event.defaultPrevented || event.altKey || !(focused instanceof Element)) return;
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
