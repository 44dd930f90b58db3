import type { FactDeclaration } from '../../../api/facts/schemas.ts';
import { type Line, weightOf } from '../scene/lines.ts';
import { byEnds, type Scene } from '../scene/scene.ts';
import type { Shown } from '../scene/view.ts';

export type Cell = string | number | boolean | null;

export interface Column<Row> {
  name: string;
  /** As GraphML names it. */
  type: 'string' | 'int' | 'double' | 'boolean';
  read: (row: Row) => Cell;
}

type Field = 'kind' | 'year' | 'runtimeMinutes' | 'rating' | 'votes' | 'birthYear' | 'deathYear' | 'degree';

const field = (name: Field, type: Column<Shown>['type']): Column<Shown> => ({
  name,
  type,
  read: ({ node }) => (node as Partial<Record<Field, Cell>>)[name] ?? null,
});

/** What CSV and GraphML both say. `id`, `label`, `source` and `target` are the names that Gephi looks for. */
const NODE_COLUMNS: Column<Shown>[] = [
  { name: 'id', type: 'string', read: ({ node }) => node.id },
  { name: 'label', type: 'string', read: ({ node }) => node.name },
  { name: 'type', type: 'string', read: ({ node }) => node.type },
  field('kind', 'string'),
  field('year', 'int'),
  field('runtimeMinutes', 'int'),
  { name: 'genres', type: 'string', read: ({ node }) => (node.type === 'title' ? node.genres.join('; ') : null) },
  field('rating', 'double'),
  field('votes', 'int'),
  field('birthYear', 'int'),
  field('deathYear', 'int'),
  field('degree', 'int'),
  { name: 'pinned', type: 'boolean', read: ({ pinned }) => pinned },
  { name: 'x', type: 'double', read: ({ x }) => x },
  // In Gephi, y grows upwards.
  { name: 'y', type: 'double', read: ({ y }) => -y },
];

const FACT_TYPES: Partial<Record<FactDeclaration['type'], Column<Shown>['type']>> = {
  number: 'double',
  boolean: 'boolean',
};

/** Facts come last, as `fact.NAME`, so that none takes the name of another column. Titles and people may share a name. */
export function nodeColumns(facts: FactDeclaration[] = []): Column<Shown>[] {
  const factColumns = [...byEnds(facts, ({ name }) => [name])].map(([name, declared]): Column<Shown> => {
    const [type = 'string', ...others] = new Set(declared.map(({ type }) => FACT_TYPES[type]));
    return {
      name: `fact.${name}`,
      type: others.length > 0 ? 'string' : type,
      read({ node }) {
        const value = node.facts[name] ?? null;
        return Array.isArray(value) ? value.join('; ') : value;
      },
    };
  });
  return [...NODE_COLUMNS, ...factColumns];
}

const CREDIT_COLUMNS: Column<Line>[] = [
  { name: 'source', type: 'string', read: ({ credit }) => credit?.personId ?? null },
  { name: 'target', type: 'string', read: ({ credit }) => credit?.titleId ?? null },
  { name: 'roles', type: 'string', read: ({ credit }) => credit?.roles.join('; ') ?? null },
  { name: 'characters', type: 'string', read: ({ credit }) => credit?.characters.join('; ') ?? null },
  { name: 'billing', type: 'int', read: ({ credit }) => credit?.billing ?? null },
];

const SHARED_TITLE_COLUMNS: Column<Line>[] = [
  { name: 'source', type: 'string', read: ({ source }) => source },
  { name: 'target', type: 'string', read: ({ target }) => target },
  { name: 'weight', type: 'double', read: weightOf },
  { name: 'titles', type: 'string', read: ({ shared = [] }) => shared.map(({ name }) => name).join('; ') },
];

export const edgeColumns = ({ peopleOnly }: Scene): Column<Line>[] =>
  peopleOnly ? SHARED_TITLE_COLUMNS : CREDIT_COLUMNS;
