import { Ban } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Node } from '../../../api/nodes/schemas.ts';
import type { Paths } from '../../../api/paths/schemas.ts';
import { Button } from '../../shared/button.tsx';
import { explorePath } from '../actions/open.ts';
import { selectAndReveal, spotlighting } from '../actions/select.ts';
import { NodeName } from '../nodes/glyph.tsx';
import { narrator } from './sentence.ts';

const FIRST_SHOWN = 25;
const PUNCTUATION = /^[,.]/;

export function PathList({ reply, onAvoid }: { reply: Paths; onAvoid: (id: string) => void }): ReactNode {
  const [shown, setShown] = useState(FIRST_SHOWN);
  const narrate = narrator(reply);

  const mention = (node: Node, isEnd: boolean, punctuation?: string): ReactNode => (
    <span key={node.id}>
      <button type="button" className="mention" onClick={() => selectAndReveal(node.id)}>
        <NodeName node={node} />
      </button>
      {punctuation}
      {!isEnd && (
        <button
          type="button"
          className="avoid"
          aria-label={`Avoid ${node.name}`}
          title={`Avoid ${node.name}`}
          onClick={() => onAvoid(node.id)}
        >
          <Ban aria-hidden />
        </button>
      )}
    </span>
  );

  // A name takes the comma after it along, so that no line begins with one.
  const inWords = (path: string[]): ReactNode[] =>
    narrate(path).map((part, index, parts) => {
      if (typeof part === 'string') return part.replace(PUNCTUATION, '');
      return mention(part, [path[0], path.at(-1)].includes(part.id), PUNCTUATION.exec(String(parts[index + 1]))?.[0]);
    });

  return (
    <>
      <ol className="paths plain-list" aria-label="Paths">
        {reply.paths.slice(0, shown).map((path) => (
          <li key={path.join()} {...spotlighting(path)}>
            <p>{inWords(path)}</p>
            <button type="button" className="text-button" onClick={() => explorePath(path, reply)}>
              Explore this path
            </button>
          </li>
        ))}
      </ol>
      {shown < reply.paths.length && (
        <Button onClick={() => setShown(reply.paths.length)}>Read all {reply.paths.length}</Button>
      )}
    </>
  );
}
