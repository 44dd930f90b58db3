import { currentView, getExplorer, type Panel, setExplorer } from '../store.ts';

export function select(selection: string[]): void {
  if (selection.length === 0) setExplorer({ selection });
  else setExplorer({ selection, panel: 'details' });
}

/** For a node chosen by name, which may be off screen. */
export function selectAndReveal(id: string): void {
  if (!currentView().nodes.has(id)) return;
  setExplorer({ selection: [id], panel: 'details', shot: { type: 'reveal', ids: [id] } });
}

export function toggleSelected(id: string): void {
  const { selection } = getExplorer();
  select(selection.includes(id) ? selection.filter((other) => other !== id) : [...selection, id]);
}

export const selectAll = (): void => select([...currentView().nodes.keys()]);

export const togglePanel = (panel: Panel): void =>
  setExplorer({ panel: getExplorer().panel === panel ? 'details' : panel });

/** Closing the filters or the lists uncovers the details; closing those selects nothing. */
export const closePanel = (): void =>
  getExplorer().panel === 'details' ? select([]) : setExplorer({ panel: 'details' });

/** Props that light nodes on the canvas while an element is pointed at or holds the focus. */
export function spotlighting(
  ids: string[],
): Record<'onMouseEnter' | 'onMouseLeave' | 'onFocus' | 'onBlur', () => void> {
  const light = (): void => setExplorer({ spotlight: ids });
  const dim = (): void => setExplorer({ spotlight: [] });
  return { onMouseEnter: light, onMouseLeave: dim, onFocus: light, onBlur: dim };
}
