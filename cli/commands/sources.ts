import type { Command } from 'commander';
import { addReportingCommand } from '../settings.ts';
import type { RejectsOptions } from '../sources/rejects.ts';
import { registerBatchCommands } from './batches.ts';
import { registerSourceAdd } from './source-add.ts';

export function registerSourceCommands(program: Command): void {
  addReportingCommand(program, 'rejects', 'show the rows that were set aside, with file, line and reason')
    .argument('[source]', 'only this source, such as title.basics')
    .option('--all', 'list every row, not only the first of each source')
    .action(async (source: string | undefined, options: RejectsOptions) =>
      (await import('../sources/rejects.ts')).showRejects(source, options),
    );

  const source = program.command('source').description('bring your own data into the pipeline');
  registerSourceAdd(source);
  registerBatchCommands(source);
}
