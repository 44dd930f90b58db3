import type { Database } from '../../../db/connections.ts';
import { stagingTableOf } from '../../compile/bronze-model.ts';
import { withAncestors } from '../../compile/select-models.ts';
import { loadConfig } from '../../config.ts';
import type { Origin } from '../../ingest/origin.ts';
import { planIngest } from '../../ingest/plan-ingest.ts';
import { loadProject, type Project } from '../../project.ts';
import { readVariables, secretsOf } from '../../sources/variables.ts';
import { type Step, stepId } from '../../step.ts';
import { planTransform } from '../../transform/plan-transform.ts';
import { rollBack } from '../../transform/publish/rollback.ts';
import type { RunRequest } from '../run.ts';

export interface Plan {
  steps: Step[];
  configFile: string | null;
  /** What no log or page may show. */
  secrets?: string[];
  martsReading?(sources: string[]): string[];
}

function planRollback(database: Database): Plan {
  const step: Step = {
    ...stepId('rollback'),
    after: [],
    async run(context) {
      const { from, to } = await rollBack(database, context);
      return { changed: true, summary: `Build ${to.id} is served again, in place of ${from.id}.`, counts: to.counts };
    },
  };
  return { steps: [step], configFile: null };
}

const followsPublish = ({ after }: Step): boolean => after.includes('publish');

function martsReading({ contracts, models }: Project, sources: string[]): string[] {
  const tables = contracts.filter(({ name }) => sources.includes(name)).map(stagingTableOf);
  return models
    .filter(({ layer }) => layer === 'gold')
    .filter((mart) => withAncestors(models, [mart]).some(({ needs }) => needs.some((need) => tables.includes(need))))
    .map(({ relation }) => relation);
}

async function planBuild(database: Database, request: RunRequest, origin: Origin): Promise<Plan> {
  const { dataDir, allowShrink, selection, republish } = request;
  const config = await loadConfig(request);
  const project = await loadProject(config);
  const ingest = planIngest({ database, dataDir, config, contracts: project.contracts, origin, allowShrink });
  const modelsAfter = ingest.filter(({ kind, optional }) => kind === 'fetch' && !optional).map(({ name }) => name);
  const select = selection?.length ? selection : undefined;
  const transform = planTransform({ database, project, select, modelsAfter, republish });
  // A draft must not show rows whose file could still be discarded.
  const drafts = transform.filter(followsPublish).map((draft) => ({ ...draft, after: [...draft.after, 'keep'] }));
  const catalogue = [...ingest, ...transform].filter((step) => !followsPublish(step));
  const steps = [...catalogue, ...ingest.filter(followsPublish), ...drafts];
  const variables = readVariables(config.folder);
  const secrets = project.contracts.flatMap((contract) => secretsOf(contract, variables));
  return { steps, configFile: config.file, secrets, martsReading: (sources) => martsReading(project, sources) };
}

/** `origin` is null for a rollback, which reads no source. */
export async function planRun(database: Database, request: RunRequest, origin: Origin | null): Promise<Plan> {
  return origin ? planBuild(database, request, origin) : planRollback(database);
}
