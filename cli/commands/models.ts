import type { Command } from 'commander';
import { addReportingCommand, type ReportOptions } from '../settings.ts';

export function registerModelCommands(program: Command): void {
  addReportingCommand(
    program,
    'test [models...]',
    "check models' SQL, contracts and unit tests, without a build",
  ).action(async (select: string[], options: ReportOptions) =>
    (await import('../models/show-tests.ts')).showTests(select, options),
  );
}
