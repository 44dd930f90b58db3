import { type Command, Option } from 'commander';
import type { Login } from '../../db/roles.ts';
import { report } from '../output.ts';
import { addCommand, type CommonOptions } from '../settings.ts';

export function registerDbCommands(program: Command): void {
  addCommand(
    program.command('db').description('reach the database'),
    'url',
    'print a connection URL for psql or a BI tool',
  )
    .addOption(new Option('--role <role>', 'whose login').choices(['owner', 'api', 'bi']).default('bi'))
    .option('--json', 'print JSON')
    .action(async (options: CommonOptions & { role: Login; json?: boolean }) => {
      const { withDatabase } = await import('../with-database.ts');
      await withDatabase(options, async ({ database }) => {
        report(options, { role: options.role, url: database.urls[options.role] }, ({ url }) => url);
      });
    });
}
