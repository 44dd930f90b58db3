import { z } from 'zod';
import type { Api } from '../../api/http/api.ts';
import { notFound } from '../../api/http/problem.ts';
import { loadConfig } from '../../pipeline/config.ts';
import { reportColumn } from '../../pipeline/lineage/column-report.ts';
import { traceProject } from '../../pipeline/lineage/trace-project.ts';
import { loadProject, type Project } from '../../pipeline/project.ts';
import type { ConsoleSettings } from '../context.ts';
import { readDictionary } from './read-dictionary.ts';
import { readSample } from './read-sample.ts';
import type { ColumnReport, Dictionary, Sample } from './schemas.ts';

const lineageQuery = z.object({ column: z.string() });
const sampleQuery = z.object({ relation: z.string() });

export async function dictionaryRoutes(api: Api, settings: ConsoleSettings): Promise<void> {
  // Read afresh each time, since people edit their models while the console runs.
  const currentProject = async (): Promise<Project> => loadProject(await loadConfig(settings));

  api.get('/dictionary', async (): Promise<Dictionary> => readDictionary(settings.database, await currentProject()));

  api.get('/dictionary/lineage', { schema: { querystring: lineageQuery } }, async (request): Promise<ColumnReport> => {
    const { column: id } = request.query;
    const lineage = traceProject(await currentProject());
    const column = lineage.columns.get(id);
    if (!column) throw notFound(`There is no column ${id}. Its model may have changed: choose another.`);
    return reportColumn(lineage, column);
  });

  api.get('/dictionary/sample', { schema: { querystring: sampleQuery } }, async ({ query }): Promise<Sample> => {
    const { relations } = traceProject(await currentProject());
    if (!relations.has(query.relation)) throw notFound(`There is no source or model ${query.relation}.`);
    return readSample(settings.database, query.relation);
  });
}
