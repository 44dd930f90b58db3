import type { ReactNode } from 'react';
import type { Node } from '../../../api/nodes/schemas.ts';
import type { SharedCredits } from '../../../api/shared-credits/schemas.ts';
import { countOf } from '../../../core/format.ts';
import { nodeUrl } from '../client/requests.ts';
import { usePages } from '../client/use-pages.ts';
import { joinFacts, summaryOf } from '../nodes/describe.ts';
import { NodeRow } from '../rows/node-row.tsx';
import { PagedRows } from '../rows/paged-rows.tsx';

const WORDING = {
  person: {
    path: 'collaborators',
    shared: (count: number) => `${countOf(count, 'title')} together`,
    empty: 'Nobody else is credited on their titles.',
  },
  title: {
    path: 'related',
    shared: (count: number) => `${countOf(count, 'person', 'people')} in common`,
    empty: 'No other title shares any of its people.',
  },
};

/** A person's frequent collaborators, or a title's related titles. */
export function SharedCreditList({ node }: { node: Node }): ReactNode {
  const wording = WORDING[node.type];
  const pages = usePages<SharedCredits>(`${nodeUrl(node.id)}/${wording.path}`, { limit: 20 });
  const rows = (pages.data ?? [])
    .flatMap(({ results }) => results)
    .map(({ node: other, shared }) => (
      <NodeRow
        key={other.id}
        node={other}
        note={joinFacts(wording.shared(shared), summaryOf(other))}
        beside={node.id}
      />
    ));
  return <PagedRows pages={pages} rows={rows} empty={wording.empty} />;
}
