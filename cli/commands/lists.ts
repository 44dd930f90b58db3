import { type Command, Option } from 'commander';
import { addCommand, addReportingCommand } from '../settings.ts';

export function registerListCommands(program: Command): void {
  const list = program.command('list').description('import, export and remove your own lists of titles');

  addReportingCommand(list, 'import', 'import an export of IMDb or Letterboxd, or a sheet of your own')
    .argument('<file>', 'a CSV or TSV file')
    .option('--name <name>', "the list's name (default: the file's)")
    .addOption(new Option('--seen <answer>', 'whether you have seen all its titles, or none').choices(['yes', 'no']))
    .addOption(new Option('--scale <number>', 'what its ratings are out of').choices(['5', '10', '100']))
    .addOption(new Option('--date-order <order>', 'how to read dates like 01/02/24').choices(['dmy', 'mdy', 'ymd']))
    .option('--encoding <name>', 'how its text is encoded, such as windows-1252 (default: utf-8)')
    .action(async (file, options) => (await import('../lists/import.ts')).runImport(file, options));

  addCommand(list, 'export', 'print a list as CSV')
    .argument('<name>', "the list's name")
    .action(async (name, options) => (await import('../lists/stored.ts')).runExport(name, options));

  addReportingCommand(list, 'remove', 'delete a list')
    .argument('<name>', "the list's name")
    .action(async (name, options) => (await import('../lists/stored.ts')).runRemove(name, options));

  addReportingCommand(list, 'names', 'print the names of your lists').action(async (options) =>
    (await import('../lists/stored.ts')).runNames(options),
  );
}
