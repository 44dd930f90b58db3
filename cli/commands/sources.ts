import { type Command, Option } from 'commander';
import { addReportingCommand } from '../settings.ts';
import type { AddOptions } from '../sources/add.ts';
import type { RejectsOptions } from '../sources/rejects.ts';

export function registerSourceCommands(program: Command): void {
  addReportingCommand(program, 'rejects', 'show the rows that were set aside, with file, line and reason')
    .argument('[source]', 'only this source, such as title.basics')
    .option('--all', 'list every row, not only the first of each source')
    .action(async (source: string | undefined, options: RejectsOptions) =>
      (await import('../sources/rejects.ts')).showRejects(source, options),
    );

  const source = program.command('source').description('bring your own data into the pipeline');
  addReportingCommand(source, 'add', 'write a contract and a draft model for a CSV, TSV or JSON Lines file')
    .argument('<file>', 'a path or a URL')
    .option('--name <name>', "the source's name (default: the file's)")
    .addOption(
      new Option('--mode <mode>', 'what a new file does (default: replace)').choices(['replace', 'append', 'upsert']),
    )
    .option('--watermark <column>', 'append rows past the highest value of this column')
    .option('--key <columns>', 'the columns that identify a row, comma-separated (default: inferred)', (text) =>
      text.split(',').map((column) => column.trim()),
    )
    .action(async (file: string, options: AddOptions) => (await import('../sources/add.ts')).add(file, options));
}
