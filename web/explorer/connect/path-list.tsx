import { Ban } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Node } from '../../../api/nodes/schemas.ts';
import type { Paths } from '../../../api/paths/schemas.ts';
import { Button } from '../../shared/button.tsx';
import { explorePath } from '../actions/open.ts';
import { selectAndReveal, spotlighting } from '../actions/select.ts';
import { NodeName } from '../nodes/glyph.tsx';
import { narrator } from './sentence.ts';

const FIRST_SHOWN = 10;

export function PathList({ reply, onAvoid }: { reply: Paths; onAvoid: (id: string) => void }): ReactNode {
  const [shown, setShown] = useState(FIRST_SHOWN);
  const narrate = narrator(reply);

  const mention = (node: Node, isEnd: boolean): ReactNode => (
    <span key={node.id}>
      <button type="button" className="mention" onClick={() => selectAndReveal(node.id)}>
        <NodeName node={node} />
      </button>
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

  return (
    <>
      <ol className="paths plain-list" aria-label="Paths">
        {reply.paths.slice(0, shown).map((path) => (
          <li key={path.join()} {...spotlighting(path)}>
            <p>
              {narrate(path).map((part) =>
                typeof part === 'string' ? part : mention(part, [path[0], path.at(-1)].includes(part.id)),
              )}
            </p>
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
