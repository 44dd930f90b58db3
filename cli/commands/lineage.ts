import { setFlagsFromString } from 'node:v8';
import { type Command, Option } from 'commander';
import type { LineageOptions } from '../lineage/show-lineage.ts';
import { addReportingCommand, type ReportOptions } from '../settings.ts';

/** V8 would spend 0.3 s of CPU optimising the WebAssembly SQL parser, too late to help a command this short. */
const leaveParserUnoptimised = (): void => setFlagsFromString('--wasm-tiering-budget=2000000000');

export function registerLineageCommands(program: Command): void {
  addReportingCommand(program, 'lineage', 'show where a column comes from and where it goes')
    .argument('[column]', 'SCHEMA.TABLE.COLUMN, or SCHEMA.TABLE for a model; without it, all models')
    .option('--unused', 'list the source columns that no gold model depends on')
    .addOption(new Option('--mermaid', 'print a Mermaid flowchart').conflicts(['json', 'unused']))
    .action(async (column: string | undefined, options: LineageOptions, command: Command) => {
      if (column !== undefined && options.unused) command.error('error: give a column or --unused, not both');
      leaveParserUnoptimised();
      const { showLineage } = await import('../lineage/show-lineage.ts');
      await showLineage(column, options);
    });

  addReportingCommand(program, 'lint', 'check the models against the rules of the layers').action(
    async (options: ReportOptions) => {
      leaveParserUnoptimised();
      const { showLint } = await import('../lineage/show-lint.ts');
      await showLint(options);
    },
  );
}
