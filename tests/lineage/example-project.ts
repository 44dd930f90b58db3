import { bronzeModelOf, stagingTableOf } from '../../pipeline/compile/bronze-model.ts';
import { compileGraph } from '../../pipeline/compile/compile-graph.ts';
import { declarationSchema } from '../../pipeline/compile/declaration.ts';
import { parseContract } from '../../pipeline/sources/load-contracts.ts';

export const source = (name, columns, more = {}) =>
  parseContract(
    {
      location: `${name}.csv`,
      format: 'csv',
      key: ['id'],
      columns: columns.map((column) => ({ name: column, type: 'text', description: `The ${column} of ${name}.` })),
      ...more,
    },
    `sources/${name}.yaml`,
  );

/** A model at `LAYER/NAME`, with a grain and a key unless `declared` says otherwise. */
export function model(path, sql, declared = {}) {
  const [layer, name] = path.split('/');
  const declaration = declarationSchema.parse({ grain: 'one row per id', key: ['id'], ...declared });
  return { name, layer, origin: 'user', file: `${path}.sql`, declarationFile: `${path}.yaml`, sql, declaration };
}

/** A project of these sources and models alone, compiled without files. */
export async function projectOf(contracts, models) {
  const graph = await compileGraph([...contracts.map(bronzeModelOf), ...models], contracts.map(stagingTableOf));
  return { contracts, ...graph };
}
