import { type Command, Option } from 'commander';
import type { Login } from '../../db/roles.ts';
import { report } from '../output.ts';
import { addReportingCommand, type ReportOptions } from '../settings.ts';

export function registerDbCommands(program: Command): void {
  addReportingCommand(
    program.command('db').description('reach the database'),
    'url',
    'print a connection URL for psql or a BI tool',
  )
    .addOption(new Option('--role <role>', 'whose login').choices(['owner', 'api', 'bi']).default('bi'))
    .action(async (options: ReportOptions & { role: Login }) => {
      const { withDatabase } = await import('../with-database.ts');
      await withDatabase(options, async ({ database }) => {
        report(options, { role: options.role, url: database.urls[options.role] }, ({ url }) => url);
      });
    });
}
