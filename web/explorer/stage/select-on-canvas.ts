import type { PointerEvent } from 'react';
import { select } from '../actions/select.ts';
import { getExplorer, setExplorer } from '../store.ts';

const PANEL_WIDTH = 400;
const DOUBLE_CLICK_MS = 350;

let nearPanel = false;
let waiting: number | undefined;

export function notePointer({ clientX, pointerType }: PointerEvent): void {
  nearPanel = pointerType === 'mouse' && clientX > innerWidth - PANEL_WIDTH;
}

/** Where the details would open under the pointer, they wait out a double click, and the node then moves into view. */
export function selectOnCanvas(ids: string[]): void {
  clearTimeout(waiting);
  if (nearPanel && getExplorer().selection.length === 0) {
    waiting = window.setTimeout(() => {
      const { shot } = getExplorer();
      select(ids);
      const expanded = shot?.type === 'reveal' && ids.some((id) => shot.ids.includes(id));
      setExplorer({ shot: { type: 'reveal', ids: expanded ? shot.ids : ids } });
    }, DOUBLE_CLICK_MS);
  } else select(ids);
}
