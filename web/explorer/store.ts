import { create } from 'zustand';
import type { Camera } from '../shared/canvas/camera.ts';
import type { Filters } from './scene/filters.ts';
import { type History, record } from './scene/history.ts';
import { type Connection, EMPTY_SCENE, type Scene } from './scene/scene.ts';
import { type View, viewOf } from './scene/view.ts';

export type Panel = 'details' | 'filters' | 'lists';

export type DialogName = 'connect' | 'share' | 'shortcuts' | 'demo';

/** What the camera should do once the scene has been drawn. */
export type Shot = { type: 'fit'; instant?: boolean } | { type: 'reveal'; ids: string[] };

export interface Notice {
  message: string;
  action?: { label: string; run: () => void };
  /** It stays until it is closed. */
  important?: boolean;
}

/** Something that the user is waiting for. */
export interface Work {
  doing: string;
  cancel?: () => void;
}

/** A search for paths. */
export interface Question {
  subject: Connection;
  filters: Filters;
}

export interface Explorer {
  history: History;
  selection: string[];
  /** The nodes under the pointer or the focus, on the canvas or in a list: one node, or one path. */
  spotlight: string[];
  /** Details show only while something is selected. */
  panel: Panel;
  dialog: DialogName | null;
  listShown: boolean;
  pending: Work[];
  /** The search that is under way. The controls show it, and a further change builds on it. */
  question: Question | null;
  notice: Notice | null;
  /** Why the page's address could not be opened, while there is no scene to show instead. */
  failure: Error | null;
  shot: Shot | null;
  camera: Camera | null;
}

export const useExplorer = create<Explorer>(() => ({
  history: { past: [], present: EMPTY_SCENE, future: [] },
  selection: [],
  spotlight: [],
  panel: 'details',
  dialog: null,
  listShown: false,
  pending: [],
  question: null,
  notice: null,
  failure: null,
  shot: null,
  camera: null,
}));

export const { getState: getExplorer, setState: setExplorer } = useExplorer;

export const currentScene = (): Scene => getExplorer().history.present;
export const currentView = (): View => viewOf(currentScene());
export const useScene = (): Scene => useExplorer(({ history }) => history.present);
export const useView = (): View => viewOf(useScene());

export const wantedFilters = ({ question, history }: Explorer): Filters => (question ?? history.present).filters;

/** Every change of history goes through here, so that nothing stays selected or lit once it is out of sight. */
export function setHistory(history: History, also: Partial<Explorer> = {}): void {
  const { nodes } = viewOf(history.present);
  const next = { ...getExplorer(), history, failure: null, ...also };
  const shown = (ids: string[]): string[] =>
    ids.every((id) => nodes.has(id)) ? ids : ids.filter((id) => nodes.has(id));
  setExplorer({ ...next, selection: shown(next.selection), spotlight: shown(next.spotlight) });
}

/** Shows a scene, as one step that can be undone. A message about an earlier step ends with it. */
export const commit = (scene: Scene, also?: Partial<Explorer>, gesture?: symbol): void =>
  setHistory(record(getExplorer().history, scene, gesture), { notice: null, ...also });

/** Shows a scene as part of the present step. */
export const revise = (scene: Scene, also?: Partial<Explorer>): void =>
  setHistory({ ...getExplorer().history, present: scene }, also);

export const notify = (notice: Notice): void => setExplorer({ notice });
