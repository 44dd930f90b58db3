import { type ReactNode, useState } from 'react';
import type { Node } from '../../../api/nodes/schemas.ts';
import type { Collaborators as Reply } from '../../../api/shared-credits/schemas.ts';
import { countOf } from '../../../core/format.ts';
import { nodeUrl } from '../client/requests.ts';
import { usePages } from '../client/use-pages.ts';
import { NodeRow } from '../rows/node-row.tsx';
import { PagedRows } from '../rows/paged-rows.tsx';
import { Choice } from '../widgets/choice.tsx';

const ROLES = { '': 'Everyone', 'actor,actress': 'Actors', director: 'Directors' };

export function Collaborators({ person }: { person: Node }): ReactNode {
  const [theirRoles, setTheirRoles] = useState('');
  const pages = usePages<Reply>(`${nodeUrl(person.id)}/collaborators`, { theirRoles, limit: 20 });
  const rows = (pages.data ?? [])
    .flatMap(({ results }) => results)
    .map(({ node, shared, titles }) => {
      const names = titles.map(({ name }) => name).join(', ') + (shared > titles.length ? '…' : '');
      return (
        <NodeRow key={node.id} node={node} note={`${countOf(shared, 'title')} together: ${names}`} beside={person.id} />
      );
    });
  return (
    <>
      <Choice<string> label="Show" options={ROLES} value={theirRoles} onChange={setTheirRoles} />
      <PagedRows
        pages={pages}
        rows={rows}
        className="long-notes"
        empty={`Nobody else is credited ${theirRoles && 'so '}on their titles.`}
      />
    </>
  );
}
