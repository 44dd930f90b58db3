import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { loadConfig } from '../../pipeline/config.ts';
import { reportColumn } from '../../pipeline/lineage/column-report.ts';
import { traceProject } from '../../pipeline/lineage/trace-project.ts';
import { loadProject, type Project } from '../../pipeline/project.ts';
import type { ConsoleSettings } from '../app.ts';
import { Refusal } from '../refusal.ts';
import { readCatalogue } from './read-catalogue.ts';
import type { Catalogue, ColumnReport } from './schemas.ts';

const lineageQuery = z.object({ column: z.string() });

export async function catalogueRoutes(app: FastifyInstance, settings: ConsoleSettings): Promise<void> {
  // Read afresh each time, since people edit their models while the console runs.
  const currentProject = async (): Promise<Project> => loadProject(await loadConfig(settings));

  app.get('/catalogue', async (): Promise<Catalogue> => readCatalogue(settings.database, await currentProject()));

  app.get('/catalogue/lineage', async (request): Promise<ColumnReport> => {
    const { column: id } = lineageQuery.parse(request.query);
    const lineage = traceProject(await currentProject());
    const column = lineage.columns.get(id);
    if (!column) throw new Refusal(404, `There is no column ${id}. Its model may have changed: choose another.`);
    return reportColumn(lineage, column);
  });
}
