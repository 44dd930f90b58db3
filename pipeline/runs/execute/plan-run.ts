import type { Database } from '../../../db/connections.ts';
import { loadConfig } from '../../config.ts';
import type { Origin } from '../../ingest/origin.ts';
import { planIngest } from '../../ingest/plan-ingest.ts';
import { loadProject } from '../../project.ts';
import type { Step } from '../../step.ts';
import { planTransform } from '../../transform/plan-transform.ts';
import { rollBack } from '../../transform/publish/rollback.ts';
import type { RunRequest } from '../run.ts';

export interface Plan {
  steps: Step[];
  configFile: string | null;
}

function planRollback(database: Database): Plan {
  const step: Step = {
    name: 'rollback',
    after: [],
    async run(context) {
      const { from, to } = await rollBack(database, context);
      return { changed: true, summary: `Build ${to.id} is served again, in place of ${from.id}.`, counts: to.counts };
    },
  };
  return { steps: [step], configFile: null };
}

const followsPublish = ({ after }: Step): boolean => after.includes('publish');

async function planBuild(database: Database, request: RunRequest, origin: Origin): Promise<Plan> {
  const { dataDir, allowShrink, selection, republish } = request;
  const config = await loadConfig(request);
  const project = await loadProject(config);
  const ingest = planIngest({ database, dataDir, config, contracts: project.contracts, origin, allowShrink });
  const modelsAfter = ingest.map(({ name }) => name).filter((name) => name.startsWith('fetch:'));
  const select = selection?.length ? selection : undefined;
  const transform = planTransform({ database, project, select, modelsAfter, republish });
  // A draft must not show rows whose file could still be discarded.
  const drafts = transform.filter(followsPublish).map((draft) => ({ ...draft, after: [...draft.after, 'keep'] }));
  const catalogue = [...ingest, ...transform].filter((step) => !followsPublish(step));
  const steps = [...catalogue, ...ingest.filter(followsPublish), ...drafts];
  return { steps, configFile: config.file };
}

/** `origin` is null for a rollback, which reads no source. */
export async function planRun(database: Database, request: RunRequest, origin: Origin | null): Promise<Plan> {
  return origin ? planBuild(database, request, origin) : planRollback(database);
}
