#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { registerDbCommands } from './commands/db.ts';
import { registerLineageCommands } from './commands/lineage.ts';
import { registerListCommands } from './commands/lists.ts';
import { registerModelCommands } from './commands/models.ts';
import { registerRunCommands } from './commands/runs.ts';
import { registerSourceCommands } from './commands/sources.ts';
import { notify } from './output.ts';

// Commands import their work when they run, so that a quick one does not wait for the others' libraries.
const program = new Command('moviesgraph').exitOverride();
registerRunCommands(program);
registerSourceCommands(program);
registerModelCommands(program);
registerLineageCommands(program);
registerListCommands(program);
registerDbCommands(program);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode && 2;
  else {
    notify(error instanceof Error ? error.message : String(error));
    process.exitCode = 1;
  }
}
