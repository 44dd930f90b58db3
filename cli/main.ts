#!/usr/bin/env node
import { createRequire } from 'node:module';
import { Command, CommanderError } from 'commander';
import { registerDbCommands } from './commands/db.ts';
import { registerLineageCommands } from './commands/lineage.ts';
import { registerListCommands } from './commands/lists.ts';
import { registerModelCommands } from './commands/models.ts';
import { registerRecipeCommands } from './commands/recipes.ts';
import { registerRunCommands } from './commands/runs.ts';
import { registerServerCommands } from './commands/servers.ts';
import { registerSourceCommands } from './commands/sources.ts';
import { describeError } from './describe-error.ts';
import { notify } from './output.ts';
import { dropBlankVariables } from './settings.ts';

// Commands import their work when they run, so that a quick one does not wait for the others' libraries.
const { description, version } = createRequire(import.meta.url)('moviesgraph/package.json');
const program = new Command('moviesgraph')
  .description(description)
  .version(version)
  .showHelpAfterError('Add --help to see the usage.')
  .exitOverride();
registerServerCommands(program);
registerRunCommands(program);
registerSourceCommands(program);
registerRecipeCommands(program);
registerModelCommands(program);
registerLineageCommands(program);
registerListCommands(program);
registerDbCommands(program);

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` may leave before the output ends.
  if (error.code === 'EPIPE') return;
  notify(`The output could not be written (${error.message}).`);
  process.exitCode = 1;
});

dropBlankVariables();
try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode && 2;
  else {
    notify(describeError(error));
    process.exitCode = 1;
  }
}
