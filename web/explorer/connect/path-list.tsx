import { Ban } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Node } from '../../../api/nodes/schemas.ts';
import { Button } from '../../shared/button.tsx';
import { avoidNodes } from '../actions/connect.ts';
import { explorePath } from '../actions/open.ts';
import { selectAndReveal, spotlighting } from '../actions/select.ts';
import { NodeName } from '../nodes/glyph.tsx';
import { nodesOf } from '../scene/scene.ts';
import { useView } from '../store.ts';
import { narrator } from './sentence.ts';

const FIRST_SHOWN = 25;
const PUNCTUATION = /^[,.]/;

/** The paths that are drawn, in words. */
export function PathList(): ReactNode {
  const [shown, setShown] = useState(FIRST_SHOWN);
  const view = useView();
  const { paths, edges } = view;
  const graph = { nodes: nodesOf(view), edges };
  const narrate = narrator(graph);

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
          onClick={() => avoidNodes([node.id])}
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
        {paths.slice(0, shown).map((path) => (
          <li key={path.join()} {...spotlighting(path)}>
            <p>{inWords(path)}</p>
            <button type="button" className="text-button" onClick={() => explorePath(path, graph)}>
              Explore this path
            </button>
          </li>
        ))}
      </ol>
      {shown < paths.length && <Button onClick={() => setShown(paths.length)}>Read all {paths.length}</Button>}
    </>
  );
}
