import { ArrowUpDown, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Node } from '../../../api/nodes/schemas.ts';
import { countOf, formatCount } from '../../../core/format.ts';
import { Button, IconButton } from '../../shared/button.tsx';
import { changeConnection, drawAllPaths, toggleActorsOnly } from '../actions/connect.ts';
import { isFiltering } from '../scene/filters.ts';
import { type Connection, filtersOf, type Routes } from '../scene/scene.ts';
import { NodePicker } from '../search/node-picker.tsx';
import { useExplorer, useScene, useView } from '../store.ts';
import { PathList } from './path-list.tsx';
import './connect.css';

function Verdict({ routes, narrowed }: { routes: Routes; narrowed: boolean }): ReactNode {
  const { connected, degrees, count, paths } = routes;
  const drawn = useView().paths.length;
  if (!connected) {
    const advice = narrowed ? 'with these limits. Loosen one to look further.' : 'in this catalogue. Try another pair.';
    return (
      <>
        <h2>No route</h2>
        <p className="muted small">Nothing connects these two {advice}</p>
      </>
    );
  }
  return (
    <>
      <h2>{countOf(degrees ?? 0, 'degree')} apart</h2>
      <p className="muted small">
        {degrees === 0 ? 'They are one and the same.' : countOf(count, 'shortest path')}
        {drawn === paths.length && drawn < count && `; the best-known ${formatCount(drawn)} are drawn`}
        {drawn < paths.length && (
          <>
            ; {drawn > 0 ? countOf(drawn, 'is', 'are') : 'none is'} drawn.{' '}
            <button type="button" className="text-button" onClick={drawAllPaths}>
              Draw them all
            </button>
          </>
        )}
      </p>
    </>
  );
}

export function ConnectionStory({ connection }: { connection: Connection }): ReactNode {
  const scene = useScene();
  // The controls answer a click at once; the verdict and the sentences change with the canvas.
  const { actorsOnly, avoid } = useExplorer(({ question }) => question?.subject) ?? connection;
  const nodeOf = (id: string): Node | undefined =>
    scene.about.find((node) => node.id === id) ?? scene.nodes.get(id)?.node;
  const picker = (end: 'from' | 'to', label: string): ReactNode => (
    <NodePicker
      label={label}
      chosen={nodeOf(connection[end])}
      onPick={({ id }) => changeConnection(() => ({ [end]: id }))}
    />
  );
  const allow = (id: string): void =>
    changeConnection(({ avoid }) => ({ avoid: avoid.filter((other) => other !== id) }));

  return (
    <section className="connection stack" aria-label="Connection" tabIndex={-1}>
      <div aria-live="polite">
        {scene.routes && (
          <Verdict routes={scene.routes} narrowed={connection.avoid.length > 0 || isFiltering(filtersOf(scene))} />
        )}
      </div>
      <div className="connection-ends">
        {picker('from', 'From')}
        {picker('to', 'To')}
        <IconButton
          icon={ArrowUpDown}
          label="Swap"
          onClick={() => changeConnection(({ from, to }) => ({ from: to, to: from }))}
        />
      </div>
      <div className="chips">
        <Button className="chip" aria-pressed={actorsOnly} onClick={toggleActorsOnly}>
          Actors only
        </Button>
        {avoid
          .flatMap((id) => nodeOf(id) ?? [])
          .map(({ id, name }) => (
            <Button key={id} className="chip" onClick={() => allow(id)}>
              Avoiding {name} <X aria-hidden />
            </Button>
          ))}
      </div>
      {Boolean(scene.routes?.hops) && <PathList />}
    </section>
  );
}
