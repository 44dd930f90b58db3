import { type Command, Option } from 'commander';
import type { BuildOptions } from '../runs/build.ts';
import type { WorkerOptions } from '../runs/worker.ts';
import {
  addCommand,
  addConsoleOptions,
  addReportingCommand,
  allowShrinkOption,
  parseText,
  portOption,
  type ReportOptions,
  serialNumber,
} from '../settings.ts';

const SOURCE = 'demo, imdb, a folder or the URL of a mirror (default: the last one published, else demo)';

const parseRunId = serialNumber('a run', 'runs');

const collectNames = (text: string, earlier: string[] = []): string[] => [
  ...earlier,
  ...parseText(text)
    .split(/[\s,]+/)
    .filter(Boolean),
];

export function registerRunCommands(program: Command): void {
  addReportingCommand(program, 'build', 'run the pipeline once')
    .option('--source <source>', SOURCE, parseText)
    .option(
      '--select <model>',
      'build this model and what it needs; MODEL+ adds the models that read it (repeatable)',
      collectNames,
    )
    .option('--only <source>', 'fetch only these sources, comma-separated; "imdb" is all of its files', collectNames)
    .addOption(allowShrinkOption())
    .option('--republish', 'publish even what was rolled back')
    .action(async (options: BuildOptions) => (await import('../runs/commands.ts')).build(options));

  addReportingCommand(program, 'runs', 'list the latest runs, or show one with its steps and log')
    .argument('[id]', 'the run to show', parseRunId)
    .action(async (id: number | undefined, options: ReportOptions) =>
      (await import('../runs/history.ts')).showRuns(id, options),
    );

  addReportingCommand(program, 'retry', 'go on from where a run failed')
    .argument('[id]', 'the run (default: the latest build)', parseRunId)
    .option('--yes', 'do not ask before retrying a run that is older than the build being served')
    .addOption(allowShrinkOption())
    .action(async (id: number | undefined, options: BuildOptions) =>
      (await import('../runs/commands.ts')).retry(id, options),
    );

  addReportingCommand(program, 'rollback', 'put the previous catalogue back').action(async (options: ReportOptions) =>
    (await import('../runs/commands.ts')).rollback(options),
  );

  addConsoleOptions(addCommand(program, 'worker', 'run builds on their schedules, and the console'))
    .addOption(
      new Option('--cron <expression>', "when to build, in this machine's time zone (default: daily, 14:00 UTC)").env(
        'MOVIESGRAPH_CRON',
      ),
    )
    .addOption(new Option('--source <source>', SOURCE).env('MOVIESGRAPH_SOURCE').argParser(parseText))
    .addOption(portOption())
    .action(async (options: WorkerOptions, command: Command) =>
      (await import('../runs/worker.ts')).work(options, command),
    );
}
