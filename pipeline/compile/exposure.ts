import { inWords } from '../../core/format.ts';
import type { Exposure, FactType } from '../../db/exposure.ts';
import { type ColumnDeclaration, type Declaration, NODES } from './declaration.ts';
import { nullOf } from './declared-sql.ts';
import type { Model } from './model.ts';
import { parseQuery } from './parse-query.ts';
import { findNodes, nameParts } from './syntax-tree.ts';

/** By the names that PostgreSQL's parser gives types, which are the same for `integer`, `int` and `int4`. */
const FACT_TYPE_OF: [names: RegExp, type: FactType][] = [
  [/^(text|varchar|bpchar)$/, 'text'],
  [/^(int[248]|float[48]|numeric)$/, 'number'],
  [/^(date|timestamp(tz)?)$/, 'date'],
  [/^bool$/, 'boolean'],
];

function parseType(sqlType: string): { name: string; isArray: boolean } {
  const typeName = findNodes(parseQuery(`select ${nullOf(sqlType)}`).ast, 'TypeCast')[0]?.typeName;
  return { name: nameParts(typeName?.names).at(-1) ?? '', isArray: typeName?.arrayBounds !== undefined };
}

function factTypeOf({ type: sqlType, show }: ColumnDeclaration): FactType | null {
  if (!sqlType) return null;
  const { name, isArray } = parseType(sqlType);
  const type = FACT_TYPE_OF.find(([names]) => names.test(name))?.[1];
  if (!type) return null;
  return isArray ? 'list' : type === 'text' ? (show ?? type) : type;
}

/** The columns that are facts: all but the id and the expiry, in a model that extends titles or people. */
const factNamesOf = ({ extends: nodes, columns, key, expires }: Declaration): string[] =>
  nodes ? Object.keys(columns).filter((name) => !key.includes(name) && name !== expires) : [];

export const placesInApi = ({ name, declaration }: Model, column: string): string[] => [
  ...(factNamesOf(declaration).includes(column) ? [`facts.${column} of ${declaration.extends}`] : []),
  ...(declaration.serve ? [`/marts/${name}`] : []),
];

/** Throws the reason why a model cannot have the place in the API that it asks for. */
export function checkExposure({ layer, declaration }: Pick<Model, 'layer' | 'declaration'>): void {
  const { extends: nodes, serve, key, columns, attribution, logo, expires } = declaration;
  if ((nodes || serve) && layer !== 'gold') {
    throw new Error(`only a gold model can have "${nodes ? 'extends' : 'serve'}"; move it to models/gold/`);
  }
  if (serve && key.length === 0) throw new Error('a mart that is served is paged by its key, so declare one');
  if (logo && !attribution) throw new Error('its logo is shown with its attribution, so declare one');
  const expiry = expires === undefined ? undefined : columns[expires];
  if (expires !== undefined && !(expiry && factTypeOf(expiry) === 'date')) {
    throw new Error(`it has "expires: ${expires}", so it needs that column, declared as a date or a timestamp`);
  }
  for (const [name, column] of Object.entries(columns)) {
    if (column.show && column.type && factTypeOf(column) !== column.show) {
      throw new Error(`${name} has "show: ${column.show}", so it must be text that holds a URL, not ${column.type}`);
    }
  }
  if (!nodes) return;

  const { idColumn } = NODES[nodes];
  const idType = parseType(columns[idColumn]?.type ?? 'unknown');
  if (!/^int[48]$/.test(idType.name) || idType.isArray) {
    throw new Error(`it extends ${nodes}, so it needs the column ${idColumn}, declared with the type bigint`);
  }
  if (key.join() !== idColumn) throw new Error(`it extends ${nodes}, so its key must be ${idColumn} alone`);
  for (const name of factNamesOf(declaration)) {
    const column = columns[name] as ColumnDeclaration;
    if (!/^[a-z][a-z0-9_]*$/.test(name)) {
      throw new Error(`the fact "${name}" needs a name of lower-case letters, digits and underscores, and a label`);
    }
    if (column.type && !factTypeOf(column)) {
      throw new Error(
        `${name} is ${column.type}, but a fact is text, a number, a date, a boolean or an array of those`,
      );
    }
  }
}

/** The API reads a node with one call of a PostgreSQL function, which takes 100 arguments. */
const MOST_FACTS = 80;

/** Throws the reason why a model's facts cannot join those that other models give. */
export function checkFactsBeside({ declaration }: Model, others: Iterable<Model>): void {
  const { extends: nodes } = declaration;
  if (!nodes) return;
  const names = factNamesOf(declaration);
  let count = names.length;
  for (const other of [...others].filter((other) => other.declaration.extends === nodes)) {
    const taken = factNamesOf(other.declaration);
    const shared = taken.find((name) => names.includes(name));
    if (shared) throw new Error(`${other.name} already gives ${nodes} the fact ${shared}; rename one of the two`);
    count += taken.length;
  }
  if (count > MOST_FACTS) throw new Error(`with it ${nodes} would have ${count} facts, and the limit is ${MOST_FACTS}`);
}

/** `descriptions` holds every column's, inherited ones too, by `schema.model.column`. */
export function exposureOf(models: Model[], descriptions: Map<string, string>): Exposure {
  return models
    .filter(({ declaration }) => declaration.extends || declaration.serve)
    .map(({ name, relation, declaration }) => ({
      name,
      description: declaration.description || null,
      attribution: declaration.attribution || null,
      extends: declaration.extends ? NODES[declaration.extends].type : null,
      isServed: declaration.serve,
      key: declaration.key,
      columns: Object.entries(declaration.columns).map(([name, column]) => ({
        name,
        label: column.label || inWords(name),
        description: descriptions.get(`${relation}.${name}`) ?? null,
        sqlType: column.type ?? '',
        type: factTypeOf(column),
      })),
    }));
}
