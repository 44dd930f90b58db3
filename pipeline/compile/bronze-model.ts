import { COLUMN_TYPES, castOf } from '../sources/column-types.ts';
import type { Contract } from '../sources/contract.ts';
import type { ModelText } from './compile-model.ts';
import { declarationSchema } from './declaration.ts';

export const stagingTableOf = ({ table }: Contract): string => `staging.${table}`;

/** A view that gives a source's staged rows their declared types. The scan has already checked them, and the key. */
export function bronzeModelOf(contract: Contract): ModelText {
  const { columns, key, description, file } = contract;
  const selected = columns.map((column) => {
    const [cast, name] = [castOf(column), `"${column.name}"`];
    return cast === name ? name : `${cast} as ${name}`;
  });
  return {
    name: `bronze_${contract.table}`,
    layer: 'bronze',
    origin: 'generated',
    file,
    declarationFile: file,
    sql: `select\n  ${selected.join(',\n  ')}\nfrom ${stagingTableOf(contract)}\n`,
    declaration: declarationSchema.parse({
      description,
      grain: key.length > 0 ? `one row per ${key.join(' and ')}` : 'one row per row of the file',
      materialized: 'view',
      key,
      columns: Object.fromEntries(
        columns.map(({ name, type, description }) => [name, { type: COLUMN_TYPES[type].sql, description }]),
      ),
    }),
  };
}
