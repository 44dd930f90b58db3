import { type Command, Option } from 'commander';
import { addReportingCommand } from '../settings.ts';
import type { AddOptions } from '../sources/add.ts';

const parseList = (text: string): string[] => text.split(',').map((item) => item.trim());

export function registerSourceAdd(source: Command): void {
  addReportingCommand(source, 'add', 'write a contract and a draft model for a file, a database, an API or a command')
    .argument('<location...>', 'a path or a URL; with --command, a program and its arguments')
    .option('--name <name>', "the source's name (default: the file's or the table's)")
    .addOption(
      new Option('--mode <mode>', 'what a new file does (default: replace)').choices(['replace', 'append', 'upsert']),
    )
    .option('--watermark <column>', 'a column that grows from one file to the next; new files then add to the old')
    .option('--key <columns>', 'the columns that identify a row, comma-separated (default: inferred)', parseList)
    .option(
      '--match <columns>',
      "match rows to titles by these columns: a name's, then a year's and a kind's",
      parseList,
    )
    .option('--schedule <cron>', 'fetch it at these times')
    .optionsGroup('For a file:')
    .option('--entry <file>', 'which file of a ZIP archive')
    .option('--sheet <name>', 'which sheet of a workbook')
    .option('--rows <path>', 'where a JSON document has its array of rows, such as results')
    .option('--encoding <name>', 'such as windows-1252 (default: UTF-8)')
    .option('--no-header', 'its first row is data')
    .addOption(
      new Option('--has-header', 'its first row names the columns, though it looks like data').conflicts('header'),
    )
    .optionsGroup('For a PostgreSQL URL or an SQLite file:')
    .option('--table <name>', 'the table or view to read')
    .option('--query <sql>', 'the SELECT to read')
    .optionsGroup('For an API:')
    .option(
      '-H, --request-header <header>',
      'such as "Authorization: Bearer TOKEN"; may be repeated',
      (text, all: string[] = []) => [...all, text],
    )
    .option(
      '--paging <paging>',
      'as in a contract, such as link or "cursor: after, from: meta.next" (default: inferred)',
    )
    .option('--since <parameter>', 'the parameter that carries the watermark')
    .option('--rate <number>', 'the most requests a second', Number)
    .option('--each <sql>', 'make a request for each row of this SELECT, whose columns fill {name} in the URL')
    .optionsGroup('For anything else:')
    .option('--command', 'run a program and read what it prints; put -- before the program')
    .action(async (words: string[], options: AddOptions) => (await import('../sources/add.ts')).add(words, options));
}
