import type pg from 'pg';
import { nullOf } from '../../compile/declared-sql.ts';
import type { Model } from '../../compile/model.ts';
import { StepFailure } from '../../step.ts';
import { readColumns } from '../stored/relations.ts';

/** Lets PostgreSQL spell the declared types, so that `int8` is `bigint` and `decimal(3, 1)` is `numeric(3,1)`. */
async function spellTypes(client: pg.ClientBase, types: string[]): Promise<string[]> {
  if (types.length === 0) return [];
  const { fields } = await client.query(`select ${types.map(nullOf).join(', ')}`);
  const { rows } = await client.query<{ type: string }>(
    'select format_type(id, modifier) as type from unnest($1::oid[], $2::int[]) as declared (id, modifier)',
    [fields.map((field) => field.dataTypeID), fields.map((field) => field.dataTypeModifier)],
  );
  return rows.map(({ type }) => type);
}

/** Whatever a declaration says of columns must be true. A mart's must also say all: each column, with its type. */
export async function checkContract(client: pg.ClientBase, model: Model, table: string): Promise<void> {
  const { columns: declared, key } = model.declaration;
  const real = new Map((await readColumns(client, table)).map(({ name, type }) => [name, type]));
  const typed = Object.entries(declared).flatMap(([name, { type }]) => (type ? [{ name, type }] : []));
  const spelt = await spellTypes(
    client,
    typed.map(({ type }) => type),
  );

  const missing = [...new Set([...Object.keys(declared), ...key])].filter((name) => !real.has(name));
  const undeclared = model.layer === 'gold' ? [...real].filter(([name]) => !declared[name]?.type) : [];
  const faults = [
    ...missing.map((name) => `${name} is declared but not selected`),
    ...undeclared.map(([name, type]) => `${name} is selected but not declared with its type, ${type}`),
    ...typed.flatMap(({ name }, at) =>
      real.has(name) && real.get(name) !== spelt[at] ? [`${name} is ${real.get(name)} but declared ${spelt[at]}`] : [],
    ),
  ];
  if (faults.length > 0) {
    throw new StepFailure(`The model ${model.name} does not match ${model.declarationFile}: ${faults.join('; ')}.`);
  }
}
