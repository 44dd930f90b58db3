import { loadConfig } from '../../pipeline/config.ts';
import { loadProject } from '../../pipeline/project.ts';
import { type TestOutcome, testModels } from '../../pipeline/transform/test-models.ts';
import { report } from '../output.ts';
import type { ReportOptions } from '../settings.ts';
import { withDatabase } from '../with-database.ts';

function describeOutcome({ model, test, failure }: TestOutcome): string {
  if (!failure) return `ok      ${model}: ${test}`;
  return [`FAILED  ${failure.message}`, ...failure.rows.map((row) => `        ${JSON.stringify(row)}`)].join('\n');
}

export async function showTests(select: string[], options: ReportOptions): Promise<void> {
  const project = await loadProject(await loadConfig(options));
  const tests = await withDatabase(options, ({ database, signal }) => testModels(database, project, select, signal));
  report(options, { tests }, () => tests.map(describeOutcome).join('\n'));
  const failed = tests.filter(({ failure }) => failure).length;
  if (failed > 0) throw new Error(`${failed} of ${tests.length} tests failed.`);
}
