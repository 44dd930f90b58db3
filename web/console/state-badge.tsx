import {
  Ban,
  Check,
  CircleDashed,
  Equal,
  LoaderCircle,
  type LucideIcon,
  Minus,
  RotateCw,
  TriangleAlert,
  Undo2,
  Unplug,
  X,
} from 'lucide-react';
import type { ReactNode } from 'react';
import type { RunState, StepState } from '../../console/schemas.ts';

type State = RunState | StepState;
type Tone = 'good' | 'warn' | 'bad' | 'info' | 'calm';

export const STATES: Record<State, { label: string; tone: Tone; icon: LucideIcon }> = {
  running: { label: 'Running', tone: 'info', icon: LoaderCircle },
  published: { label: 'Published', tone: 'good', icon: Check },
  unchanged: { label: 'Unchanged', tone: 'calm', icon: Equal },
  partial: { label: 'Partial', tone: 'warn', icon: TriangleAlert },
  'rolled-back': { label: 'Rolled back', tone: 'info', icon: Undo2 },
  failed: { label: 'Failed', tone: 'bad', icon: X },
  cancelled: { label: 'Cancelled', tone: 'warn', icon: Ban },
  interrupted: { label: 'Interrupted', tone: 'warn', icon: Unplug },
  waiting: { label: 'Waiting', tone: 'calm', icon: CircleDashed },
  retrying: { label: 'Retrying', tone: 'warn', icon: RotateCw },
  done: { label: 'Done', tone: 'good', icon: Check },
  stopped: { label: 'Stopped', tone: 'warn', icon: Ban },
  skipped: { label: 'Not run', tone: 'calm', icon: Minus },
};

export function StateBadge({ state, iconOnly = false }: { state: State; iconOnly?: boolean }): ReactNode {
  const { label, tone, icon: Icon } = STATES[state];
  return (
    <span className={`badge state-badge ${tone}`} data-state={state} data-icon-only={iconOnly} title={label}>
      <Icon aria-hidden />
      <span className={iconOnly ? 'visually-hidden' : undefined}>{label}</span>
    </span>
  );
}
