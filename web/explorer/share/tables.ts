import type { Edge } from '../../../api/nodes/schemas.ts';
import type { Shown } from '../scene/view.ts';

export type Cell = string | number | boolean | null;

export interface Column<Row> {
  name: string;
  /** As GraphML names it. */
  type: 'string' | 'int' | 'double' | 'boolean';
  read: (row: Row) => Cell;
}

type Fact = 'kind' | 'year' | 'runtimeMinutes' | 'rating' | 'votes' | 'birthYear' | 'deathYear' | 'degree';

const fact = (name: Fact, type: Column<Shown>['type']): Column<Shown> => ({
  name,
  type,
  read: ({ node }) => (node as Partial<Record<Fact, Cell>>)[name] ?? null,
});

/** What CSV and GraphML both say. `id`, `label`, `source` and `target` are the names that Gephi looks for. */
export const NODE_COLUMNS: Column<Shown>[] = [
  { name: 'id', type: 'string', read: ({ node }) => node.id },
  { name: 'label', type: 'string', read: ({ node }) => node.name },
  { name: 'type', type: 'string', read: ({ node }) => node.type },
  fact('kind', 'string'),
  fact('year', 'int'),
  fact('runtimeMinutes', 'int'),
  { name: 'genres', type: 'string', read: ({ node }) => (node.type === 'title' ? node.genres.join('; ') : null) },
  fact('rating', 'double'),
  fact('votes', 'int'),
  fact('birthYear', 'int'),
  fact('deathYear', 'int'),
  fact('degree', 'int'),
  { name: 'pinned', type: 'boolean', read: ({ pinned }) => pinned },
  { name: 'x', type: 'double', read: ({ x }) => x },
  // In Gephi, y grows upwards.
  { name: 'y', type: 'double', read: ({ y }) => -y },
];

export const EDGE_COLUMNS: Column<Edge>[] = [
  { name: 'source', type: 'string', read: ({ personId }) => personId },
  { name: 'target', type: 'string', read: ({ titleId }) => titleId },
  { name: 'roles', type: 'string', read: ({ roles }) => roles.join('; ') },
  { name: 'characters', type: 'string', read: ({ characters }) => characters.join('; ') },
  { name: 'billing', type: 'int', read: ({ billing }) => billing },
];
