import { type Database, urlAs, withClient } from '../../db/connections.ts';
import { bronzeModelOf, stagingTableOf } from '../../pipeline/compile/bronze-model.ts';
import { readLoadRecord } from '../../pipeline/ingest/load-records.ts';
import { listEntries } from '../../pipeline/lineage/entries.ts';
import { traceProject } from '../../pipeline/lineage/trace-project.ts';
import type { Project } from '../../pipeline/project.ts';
import { type ModelState, readModelStates } from '../../pipeline/transform/stored/model-states.ts';
import type { Dictionary } from './schemas.ts';

/** A source's rows are also those of its bronze view, which keeps no count of its own. */
async function readStates(database: Database, { contracts }: Project): Promise<Map<string, ModelState>> {
  const states = await readModelStates(database);
  await withClient(urlAs(database, 'transformer'), async (client) => {
    for (const contract of contracts) {
      const load = await readLoadRecord(client, contract.name);
      if (!load) continue;
      const state = { rowCount: load.stagedRows, builtAt: load.loadedAt, columns: [] };
      const bronze = `bronze.${bronzeModelOf(contract).name}`;
      states.set(stagingTableOf(contract), state);
      if (states.has(bronze)) states.set(bronze, state);
    }
  });
  return states;
}

/** The sources and models as their files now stand, with what the database holds of each. */
export async function readDictionary(database: Database, project: Project): Promise<Dictionary> {
  const lineage = traceProject(project);
  const states = await readStates(database, project);
  const entries = listEntries(project, lineage).map((entry) => {
    const state = states.get(entry.relation);
    const builtType = (name: string): string | undefined => state?.columns.find((built) => built.name === name)?.type;
    return {
      ...entry,
      columns: entry.columns.map((column) => ({ ...column, type: builtType(column.name) ?? column.type })),
      rowCount: state?.rowCount ?? null,
      builtAt: state?.builtAt.toISOString() ?? null,
    };
  });
  return { entries, problems: [...project.problems, ...lineage.problems] };
}
