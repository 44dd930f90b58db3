import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Node } from '../../../api/nodes/schemas.ts';
import { countOf } from '../../shared/format.ts';
import { toggleTimeline } from '../actions/arrange.ts';
import { openConnection, openNode } from '../actions/open.ts';
import { useMeta, useNodes } from '../catalogue/queries.ts';
import { connectionOf } from '../connect/paths-query.ts';
import { NodeName } from '../nodes/glyph.tsx';
import { useRovingSpotlight } from './use-roving-spotlight.ts';
import './home.css';

function Idea({ onClick, children }: { onClick: () => void; children: ReactNode }): ReactNode {
  return (
    <li>
      <button type="button" onClick={onClick}>
        <span>{children}</span>
        <ArrowRight aria-hidden />
      </button>
    </li>
  );
}

async function openCareer({ id }: Node): Promise<void> {
  await openNode(id);
  toggleTimeline();
}

export function Welcome(): ReactNode {
  const meta = useMeta();
  const featured = useNodes(meta?.featured ?? []);
  const title = featured.findLast(({ type }) => type === 'title');
  const people = featured.filter(({ type }) => type === 'person');
  const [star, from = star] = people;
  const to = people.at(-1);
  useRovingSpotlight();

  return (
    <section className="welcome stack" aria-label="Welcome">
      <h2>
        Every film leads <i>to another.</i>
      </h2>
      {meta && (
        <p className="muted">
          {countOf(meta.counts.titles, 'title')} and the {countOf(meta.counts.people, 'person', 'people')} who join them up.
          Double-click anything, and see where the evening goes.
        </p>
      )}
      <ul className="ideas plain-list" aria-label="Things to try">
        {title && (
          <Idea onClick={() => openNode(title.id)}>
            Start from <NodeName node={title} />
          </Idea>
        )}
        {from && to && from !== to && (
          <Idea onClick={() => openConnection(connectionOf(from.id, to.id))}>
            Get from <NodeName node={from} /> to <NodeName node={to} />
          </Idea>
        )}
        {star && (
          <Idea onClick={() => openCareer(star)}>
            Follow <NodeName node={star} /> through the years
          </Idea>
        )}
      </ul>
    </section>
  );
}
