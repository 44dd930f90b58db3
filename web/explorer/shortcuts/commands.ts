import {
  CalendarRange,
  Eraser,
  EyeOff,
  Focus,
  type LucideIcon,
  Maximize,
  Minimize2,
  Network,
  Pin,
  Redo2,
  Undo2,
  Users,
  WandSparkles,
  ZoomIn,
  ZoomOut,
} from 'lucide-react';
import { tidyUp, togglePeopleOnly, toggleTimeline } from '../actions/arrange.ts';
import { cancelWork } from '../actions/attempt.ts';
import { collapseNodes, dismissNodes, keepOnlyNodes, redo, togglePins, undo } from '../actions/edit.ts';
import { expand } from '../actions/grow.ts';
import { clearScene, openNode } from '../actions/open.ts';
import { closePanel, selectAll, togglePanel } from '../actions/select.ts';
import { currentScene, type DialogName, getExplorer, setExplorer } from '../store.ts';

export interface Command {
  label: string;
  /** As the sheet of shortcuts shows them. `Ctrl` also stands for ⌘. */
  keys: string[];
  run: () => void;
  icon?: LucideIcon;
}

export interface NodeCommand extends Omit<Command, 'run'> {
  run: (ids: string[]) => void;
}

const show = (dialog: DialogName) => (): void => setExplorer({ dialog });
const zoom = (factor: number) => (): void => getExplorer().camera?.zoomBy(factor);

const backOut = (): void => (getExplorer().pending.some(({ cancel }) => cancel) ? cancelWork() : closePanel());

export const SEARCH_ID = 'search';

export const GO = {
  search: { label: 'Search', keys: ['/'], run: () => document.getElementById(SEARCH_ID)?.focus() },
  connect: { label: 'Connect two', keys: ['N'], run: show('connect') },
  filters: { label: 'Filters', keys: ['Shift+F'], run: () => togglePanel('filters') },
  share: { label: 'Share and export', keys: ['S'], run: show('share') },
  shortcuts: { label: 'Keyboard shortcuts', keys: ['?'], run: show('shortcuts') },
} satisfies Record<string, Command>;

export const SCENE = {
  undo: { label: 'Undo', keys: ['Ctrl+Z'], icon: Undo2, run: undo },
  redo: { label: 'Redo', keys: ['Ctrl+Shift+Z', 'Ctrl+Y'], icon: Redo2, run: redo },
  tidy: { label: 'Tidy up', keys: ['T'], icon: WandSparkles, run: tidyUp },
  timeline: { label: 'Timeline', keys: ['Y'], icon: CalendarRange, run: toggleTimeline },
  people: { label: 'People only', keys: ['Shift+P'], icon: Users, run: togglePeopleOnly },
  fit: { label: 'Fit', keys: ['F'], icon: Maximize, run: () => getExplorer().camera?.fit() },
  zoomIn: { label: 'Zoom in', keys: ['+', '='], icon: ZoomIn, run: zoom(1.4) },
  zoomOut: { label: 'Zoom out', keys: ['-'], icon: ZoomOut, run: zoom(1 / 1.4) },
  selectAll: { label: 'Select all', keys: ['Ctrl+A'], run: selectAll },
  back: { label: 'Cancel, or close the panel', keys: ['Escape'], run: backOut },
  clear: { label: 'Clear', keys: ['Shift+X'], icon: Eraser, run: clearScene },
} satisfies Record<string, Command>;

export const NODES = {
  expand: { label: 'Expand', keys: ['E'], icon: Network, run: expand },
  collapse: { label: 'Collapse', keys: ['C'], icon: Minimize2, run: collapseNodes },
  pin: { label: 'Pin', keys: ['P'], icon: Pin, run: togglePins },
  keepOnly: { label: 'Keep only', keys: ['K'], icon: Focus, run: keepOnlyNodes },
  dismiss: { label: 'Dismiss', keys: ['Delete', 'Backspace'], icon: EyeOff, run: dismissNodes },
  open: { label: 'Open', keys: ['O'], run: ([id]) => id && openNode(id, { fromList: currentScene().fromList }) },
} satisfies Record<string, NodeCommand>;
