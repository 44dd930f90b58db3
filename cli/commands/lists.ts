import { type Command, Option } from 'commander';
import { addCommand, addReportingCommand, wholeNumber } from '../settings.ts';

/** Each row brings up to six titles, which one query reads. */
const MOST_ROWS_REVIEWED = 10_000;

export function registerListCommands(program: Command): void {
  const list = program.command('list').description('import, review, export and remove your own lists of titles');

  addReportingCommand(list, 'import', 'import an export of IMDb, Letterboxd or Netflix, or a sheet of your own')
    .argument('<file>', 'a CSV, text or JSON file, a workbook or a ZIP')
    .option('--name <name>', "the list's name (default: the file's)")
    .addOption(new Option('--seen <answer>', 'whether you have seen all its titles, or none').choices(['yes', 'no']))
    .addOption(new Option('--scale <number>', 'what its ratings are out of').choices(['5', '10', '100']))
    .addOption(new Option('--date-order <order>', 'how to read dates like 01/02/24').choices(['dmy', 'mdy', 'ymd']))
    .option('--encoding <name>', 'how its text is encoded, such as windows-1252 (default: utf-8)')
    .option('--entry <name>', 'the file to read in a ZIP')
    .option('--sheet <name>', 'the sheet to read in a workbook')
    .option('--profile <name>', 'whose rows to read in a file of Netflix, or all')
    .action(async (file, options) => (await import('../lists/import.ts')).runImport(file, options));

  addReportingCommand(list, 'review', 'print the rows that are unmatched, or matched inexactly or by your choice')
    .argument('<name>', "the list's name")
    .option('--limit <number>', 'how many rows of each sort to print', wholeNumber(1, MOST_ROWS_REVIEWED), 1000)
    .action(async (name, options) => (await import('../lists/review.ts')).runReview(name, options));

  addReportingCommand(list, 'settle', 'say which title a row means, or refuse its match')
    .argument('<name>', "the list's name")
    .argument('<line>', "the row's line, as the import and the review print it")
    .argument('<id>', "the title's id, or none")
    .action(async (name, line, id, options) => (await import('../lists/review.ts')).runSettle(name, line, id, options));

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
