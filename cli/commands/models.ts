import type { Command } from 'commander';
import type { TestOutcome } from '../../pipeline/transform/test-models.ts';
import { report } from '../output.ts';
import { addCommand, type CommonOptions } from '../settings.ts';

function describeOutcome({ model, test, failure }: TestOutcome): string {
  if (!failure) return `ok      ${model}: ${test}`;
  return [`FAILED  ${failure.message}`, ...failure.rows.map((row) => `        ${JSON.stringify(row)}`)].join('\n');
}

export function registerModelCommands(program: Command): void {
  addCommand(program, 'test [models...]', "check models' SQL, contracts and unit tests, without a build")
    .option('--json', 'print JSON')
    .action(async (select: string[], options: CommonOptions & { json?: boolean }) => {
      const { loadConfig } = await import('../../pipeline/config.ts');
      const { loadProject } = await import('../../pipeline/project.ts');
      const { testModels } = await import('../../pipeline/transform/test-models.ts');
      const { withDatabase } = await import('../with-database.ts');
      const project = await loadProject(await loadConfig(options));
      const tests = await withDatabase(options, ({ database, signal }) =>
        testModels(database, project, select, signal),
      );
      report(options, { tests }, () => tests.map(describeOutcome).join('\n'));
      const failed = tests.filter(({ failure }) => failure).length;
      if (failed > 0) throw new Error(`${failed} of ${tests.length} tests failed.`);
    });
}
