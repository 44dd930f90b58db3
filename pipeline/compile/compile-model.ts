import pg from 'pg';
import type { Declaration } from './declaration.ts';
import { createIndexSql, enclose, nullOf } from './declared-sql.ts';
import { checkExposure } from './exposure.ts';
import { hasReaders, LAYER_SCHEMAS, type Model, type QueryTest } from './model.ts';
import { parseQuery, parseStatements } from './parse-query.ts';

/** A model as it was read, before its SQL is parsed. */
export type ModelText = Pick<
  Model,
  'name' | 'layer' | 'origin' | 'file' | 'declarationFile' | 'sql' | 'declaration' | 'computed'
>;

/** With its version's suffix, a name must fit PostgreSQL's 63 bytes. */
const MODEL_NAME = /^(?!.*__)[a-z][a-z0-9_]{0,49}$/;

function within<T>(part: string, parse: () => T): T {
  try {
    return parse();
  } catch (error) {
    throw new Error(`${part}: ${(error as Error).message}`);
  }
}

function queryTestsOf(relation: string, { columns, tests }: Declaration): QueryTest[] {
  const relationships = Object.entries(columns).flatMap(([name, { references }]) => {
    if (!references) return [];
    const [schema, model, column] = references.split('.').map(pg.escapeIdentifier);
    const child = `child.${pg.escapeIdentifier(name)}`;
    const query = `select * from ${relation} as child where ${child} is not null
      and not exists (select from ${schema}.${model} as parent where parent.${column} = ${child})`;
    return [{ name: `${name} references ${references}`, query, severity: 'error' as const }];
  });
  return [...relationships, ...tests].flatMap(({ name, query, severity }) =>
    query ? [{ name, severity, ...within(`its test "${name}"`, () => parseQuery(query)) }] : [],
  );
}

/** The fragments of SQL in a declaration are parsed too, so that none can carry a statement of its own. */
function checkFragments({ declaration }: ModelText): void {
  for (const { name, check } of declaration.tests) {
    if (!check) continue;
    within(`its test "${name}"`, () => {
      if (parseQuery(`select ${enclose(check)}`).inputs.length > 0)
        throw new Error('a check sees one row; use a query');
    });
  }
  for (const [name, { type }] of Object.entries(declaration.columns)) {
    if (type) within(`the type of ${name}`, () => parseQuery(`select ${nullOf(type)}`));
  }
  for (const index of declaration.indexes) {
    within(`its index on ${index.on}`, () => {
      if (parseStatements(createIndexSql('name', 'model', index)).length > 1) throw new Error('it must be one index');
    });
  }
}

function checkDeclaration({ name, layer, declaration }: ModelText): void {
  if (!MODEL_NAME.test(name)) {
    throw new Error('its name must be up to 50 lower-case letters, digits and single underscores; rename the file');
  }
  if (layer === 'gold' && name === 'build')
    throw new Error('imdb.build describes the published build; rename the file');
  if (declaration.internal && layer !== 'gold') throw new Error('only a gold model can be internal');
  if (declaration.materialized === 'view') {
    if (hasReaders(layer)) throw new Error('only a bronze or silver model can be a view');
    if (declaration.indexes.length > 0) throw new Error('a view cannot have indexes');
  }
}

/** Throws the reason why a model cannot be built, as far as the model alone shows it. */
export function compileModel(text: ModelText): Model {
  checkDeclaration(text);
  checkFragments(text);
  checkExposure(text);
  const relation = `${LAYER_SCHEMAS[text.layer]}.${text.name}`;
  const query = parseQuery(text.sql);
  const queryTests = queryTestsOf(relation, text.declaration);
  const testInputs = queryTests.flatMap(({ inputs }) => inputs).filter((input) => input !== relation);
  for (const { name, given } of text.declaration.unitTests) {
    const stranger = Object.keys(given).find((input) => !query.inputs.includes(input));
    if (stranger) throw new Error(`its unit test "${name}" gives rows for ${stranger}, which the model does not read`);
  }
  return {
    ...text,
    ...query,
    relation,
    queryTests,
    needs: [...new Set([...query.inputs, ...testInputs, ...(text.computed?.needs ?? [])])],
  };
}
