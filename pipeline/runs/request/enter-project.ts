import type { Database } from '../../../db/connections.ts';
import { type History, locateHistory } from '../../ingest/histories.ts';
import type { Project } from '../../project.ts';
import { readModelStates } from '../../transform/stored/model-states.ts';
import type { RunRequest } from '../run.ts';

/**
 * Finds a project's history in the data folder. Building another project than the last drops that one's models, so it
 * takes an explicit `--config`, and `warning` then says what goes.
 */
export async function enterProject(
  database: Database,
  { dataDir, config: named }: RunRequest,
  { config, contracts, models }: Project,
): Promise<{ history: History; warning: string | null }> {
  const history = await locateHistory(dataDir, config, contracts);
  const { otherProject } = history;
  if (otherProject && !named) {
    throw new Error(
      `This data folder serves the project of ${otherProject}, and ${config.file} is another. ` +
        `Give this one a --data-dir of its own, or switch to it with --config ${config.file}.`,
    );
  }
  await history.claim();
  if (!otherProject) return { history, warning: null };
  const built = [...(await readModelStates(database)).keys()];
  const going = built.filter((relation) => !models.some((model) => model.relation === relation)).sort();
  const loss = going.length > 0 ? `That drops ${going.join(', ')}. ` : '';
  const warning =
    `Switching from the project of ${otherProject}. ${loss}` +
    `Its sources' rows leave the database, but their batches are kept, and --config ${otherProject} brings all back.`;
  return { history, warning };
}
