import type { ReactNode } from 'react';
import type { Node } from '../../../api/nodes/schemas.ts';
import { countOf, formatCount } from '../../../core/format.ts';

function factsOf(node: Node): Record<string, string | number | null | false> {
  if (node.type === 'person') {
    return {
      Born: node.birthYear,
      Died: node.deathYear,
      'Known for': node.knownFor,
      Credits: countOf(node.degree, 'title'),
    };
  }
  return {
    Originally: node.originalName !== node.name && node.originalName,
    Rating: node.rating !== null && `★ ${node.rating.toFixed(1)} from ${countOf(node.votes ?? 0, 'vote')}`,
    Runtime: node.runtimeMinutes !== null && `${formatCount(node.runtimeMinutes)} min`,
    Genres: node.genres.join(', '),
  };
}

export function Facts({ node }: { node: Node }): ReactNode {
  const known = Object.entries(factsOf(node)).filter(([, value]) => value);
  return (
    <dl className="facts">
      {known.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
