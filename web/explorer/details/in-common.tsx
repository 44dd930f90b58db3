import { useQuery, useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Node } from '../../../api/nodes/schemas.ts';
import { QueryView } from '../../shared/query-view.tsx';
import { CATALOGUE_CACHING, useMeta } from '../client/queries.ts';
import { summaryOf } from '../nodes/describe.ts';
import { NodeRow } from '../rows/node-row.tsx';
import { stepsQuery } from '../rows/steps.ts';
import { sharedNeighbours, sharedTraits } from './common.ts';

/** Each costs a request. */
const MOST_COMPARED = 20;
const MOST_LISTED = 40;

/** What a selection shares: traits that all have, then the people or titles of two or more. */
export function InCommon({ nodes }: { nodes: Node[] }): ReactNode {
  const compared = nodes.slice(0, MOST_COMPARED);
  const client = useQueryClient();
  const query = useQuery({
    queryKey: ['in common', compared.map(({ id }) => id)],
    queryFn: async () =>
      sharedNeighbours(compared, await Promise.all(compared.map(({ id }) => client.fetchQuery(stepsQuery(id))))),
    ...CATALOGUE_CACHING,
  });
  const traits = sharedTraits(nodes, useMeta()?.facts ?? []);
  const all = nodes.length === 2 ? 'both' : `all ${compared.length}`;

  return (
    <>
      {traits.length > 0 && (
        <dl className="facts">
          {traits.map(([label, words]) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{words}</dd>
            </div>
          ))}
        </dl>
      )}
      {nodes.length > compared.length && (
        <p className="muted small">Comparing the credits of the first {MOST_COMPARED}.</p>
      )}
      <QueryView query={query}>
        {(shared) =>
          shared.length === 0 ? (
            <p className="muted small">They share no title and no person.</p>
          ) : (
            <ul className="plain-list long-notes" aria-label="Shared credits">
              {shared.slice(0, MOST_LISTED).map(({ node, among }) => {
                const who = among.length === compared.length ? all : among.map(({ name }) => name).join(', ');
                const note = node.type === 'title' ? `${summaryOf(node)}\nWith ${who}` : `In ${who}`;
                return <NodeRow key={node.id} node={node} note={note} beside={among[0]?.id} />;
              })}
            </ul>
          )
        }
      </QueryView>
    </>
  );
}
