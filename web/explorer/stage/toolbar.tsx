import { List } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { IconButton } from '../../shared/button.tsx';
import { offersPeopleOnly } from '../actions/arrange.ts';
import { type Command, SCENE } from '../shortcuts/commands.ts';
import { setExplorer, useExplorer } from '../store.ts';

type ToolProps = { command: Required<Command> } & ComponentProps<'button'>;

function Tool({ command: { icon, label, keys, run }, ...rest }: ToolProps): ReactNode {
  return <IconButton icon={icon} label={label} title={`${label} (${keys[0]})`} onClick={run} {...rest} />;
}

export function Toolbar(): ReactNode {
  const { past, present, future } = useExplorer(({ history }) => history);
  const listShown = useExplorer(({ listShown }) => listShown);
  const empty = present.nodes.size === 0;
  return (
    <div className="toolbar card">
      <IconButton
        icon={List}
        label="List"
        aria-pressed={listShown}
        onClick={() => setExplorer({ listShown: !listShown })}
      />
      <hr />
      <Tool command={SCENE.undo} aria-disabled={past.length === 0} />
      <Tool command={SCENE.redo} aria-disabled={future.length === 0} />
      <hr />
      <Tool command={SCENE.tidy} disabled={empty} />
      <Tool command={SCENE.timeline} disabled={empty} aria-pressed={present.yearWidth !== null} />
      {offersPeopleOnly(present) && <Tool command={SCENE.people} disabled={empty} aria-pressed={present.peopleOnly} />}
      <hr />
      <Tool command={SCENE.zoomOut} disabled={empty} className="wide-only" />
      <Tool command={SCENE.zoomIn} disabled={empty} className="wide-only" />
      <Tool command={SCENE.fit} disabled={empty} />
      <hr />
      <Tool command={SCENE.clear} disabled={empty} />
    </div>
  );
}
