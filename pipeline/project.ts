import type { Config } from './config.ts';
import type { Contract } from './sources/contract.ts';
import { loadContracts } from './sources/load-contracts.ts';
import { bronzeModelOf, stagingTableOf } from './transform/compile/bronze-model.ts';
import { compileGraph } from './transform/compile/compile-graph.ts';
import { readModels } from './transform/compile/read-models.ts';
import type { ModelGraph } from './transform/model.ts';

/** All that says what a build makes: the built-in sources and models, and the user's own. */
export interface Project extends ModelGraph {
  config: Config;
  contracts: Contract[];
}

/** Needs no database. A fault in a model is listed in `problems`; one in a contract is thrown. */
export async function loadProject(config: Config): Promise<Project> {
  const contracts = await loadContracts(config);
  const { texts, unreadable } = readModels(config.folder);
  const graph = await compileGraph(
    [...contracts.map(bronzeModelOf), ...texts],
    contracts.map(stagingTableOf),
    unreadable,
  );
  return { config, contracts, ...graph };
}
