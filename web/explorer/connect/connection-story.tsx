import { useQuery } from '@tanstack/react-query';
import { ArrowUpDown, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Paths } from '../../../api/paths/schemas.ts';
import { countOf, formatCount } from '../../../core/format.ts';
import { Button, IconButton } from '../../shared/button.tsx';
import { ErrorState, LoadingState } from '../../shared/states.tsx';
import { toggleActorsOnly } from '../actions/filter.ts';
import { openConnection } from '../actions/open.ts';
import { pathsQuery } from '../client/paths-query.ts';
import { useNodes } from '../client/queries.ts';
import { isFiltering } from '../scene/filters.ts';
import type { Connection } from '../scene/scene.ts';
import { NodePicker } from '../search/node-picker.tsx';
import { useScene } from '../store.ts';
import { PathList } from './path-list.tsx';
import './connect.css';

function Verdict({
  reply: { connected, degrees, count, paths },
  narrowed,
}: {
  reply: Paths;
  narrowed: boolean;
}): ReactNode {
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
        {paths.length < count && `; the best-known ${formatCount(paths.length)} are drawn`}
      </p>
    </>
  );
}

export function ConnectionStory({ connection }: { connection: Connection }): ReactNode {
  const { from, to, avoid, actorsOnly } = connection;
  const { filters } = useScene();
  const { data: reply, error, refetch } = useQuery(pathsQuery(connection, filters));
  const avoided = useNodes(avoid);
  const change = (part: Partial<Connection>): void => void openConnection({ ...connection, ...part });
  const picker = (end: 'from' | 'to', label: string): ReactNode => (
    <NodePicker
      label={label}
      chosen={reply?.nodes.find(({ id }) => id === connection[end])}
      onPick={({ id }) => change({ [end]: id, avoid: avoid.filter((other) => other !== id) })}
    />
  );

  return (
    <section className="connection stack" aria-label="Connection">
      <div aria-live="polite">
        {reply && <Verdict reply={reply} narrowed={actorsOnly || avoid.length > 0 || isFiltering(filters)} />}
      </div>
      <div className="connection-ends">
        {picker('from', 'From')}
        {picker('to', 'To')}
        <IconButton icon={ArrowUpDown} label="Swap" onClick={() => change({ from: to, to: from })} />
      </div>
      <div className="chips">
        <Button className="chip" aria-pressed={actorsOnly} onClick={() => toggleActorsOnly(connection)}>
          Actors only
        </Button>
        {avoid.map((id) => (
          <Button key={id} className="chip" onClick={() => change({ avoid: avoid.filter((other) => other !== id) })}>
            Avoiding {avoided.find((node) => node.id === id)?.name ?? id} <X aria-hidden />
          </Button>
        ))}
      </div>
      {error && <ErrorState error={error} onRetry={refetch} />}
      {!reply && !error && <LoadingState>Finding every path…</LoadingState>}
      {reply && Boolean(reply.hops) && <PathList reply={reply} onAvoid={(id) => change({ avoid: [...avoid, id] })} />}
    </section>
  );
}
