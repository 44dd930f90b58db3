import { useQuery } from '@tanstack/react-query';
import { ArrowRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import type { Node } from '../../../api/nodes/schemas.ts';
import { countOf } from '../../../core/format.ts';
import { openConnection } from '../actions/connect.ts';
import { openCareer, openNode } from '../actions/open.ts';
import { useMeta } from '../client/queries.ts';
import { NodeName } from '../nodes/glyph.tsx';
import { useToday } from '../play/days.ts';
import { puzzleQuery } from '../play/queries.ts';
import { connectionOf, type Point } from '../scene/scene.ts';
import type { View } from '../scene/view.ts';
import { currentView } from '../store.ts';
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

/** The things to try are cast from the first scene, so they exist in any catalogue. */
function castIdeas({ nodes }: View): Partial<Record<'title' | 'star' | 'from' | 'to', Node>> {
  const all = [...nodes.values()];
  const people = all.filter(({ node }) => node.type === 'person').sort((a, b) => b.node.degree - a.node.degree);
  const [star, from = star] = people;
  const distance = ({ x, y }: Point): number => Math.hypot(x - (from?.x ?? 0), y - (from?.y ?? 0));
  const [to] = people.slice(0, people.length / 2 + 2).sort((a, b) => distance(b) - distance(a));
  return {
    title: all.find(({ node }) => node.type === 'title')?.node,
    star: star?.node,
    from: from?.node,
    to: to?.node,
  };
}

export function Welcome(): ReactNode {
  const meta = useMeta();
  const [{ title, star, from, to }] = useState(() => castIdeas(currentView()));
  const [, navigate] = useLocation();
  const puzzle = useQuery(puzzleQuery(useToday())).data;
  useRovingSpotlight();

  return (
    <section className="welcome stack" aria-label="Welcome">
      <h2>
        Every film leads <i>to another.</i>
      </h2>
      {meta && (
        <p className="muted">
          {countOf(meta.counts.titles, 'title')} and the {countOf(meta.counts.people, 'person', 'people')} who join them
          up. Pick any one, and see where the evening goes.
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
          <Idea onClick={() => openCareer(star.id)}>
            Follow <NodeName node={star} /> through the years
          </Idea>
        )}
        <Idea onClick={() => navigate('/browse')}>
          Browse by genre, decade{meta?.rated ? ' or rating' : ' or person'}
        </Idea>
        <Idea onClick={() => navigate('/play')}>
          Play today's puzzle
          {puzzle && (
            <>
              : <NodeName node={puzzle.from} /> to <NodeName node={puzzle.to} />
            </>
          )}
        </Idea>
      </ul>
    </section>
  );
}
