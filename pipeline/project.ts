import { bronzeModelOf, stagingTableOf } from './compile/bronze-model.ts';
import { compileGraph } from './compile/compile-graph.ts';
import type { ModelGraph } from './compile/model.ts';
import { readModels } from './compile/read-models.ts';
import type { Config } from './config.ts';
import { matchModelsOf } from './matches/match-model.ts';
import type { Contract } from './sources/contract.ts';
import { loadContracts } from './sources/load-contracts.ts';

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
    [...contracts.map(bronzeModelOf), ...(await matchModelsOf(contracts)), ...texts],
    contracts.map(stagingTableOf),
    unreadable,
  );
  return { config, contracts, ...graph };
}
