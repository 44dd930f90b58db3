import type { Command } from 'commander';

export function registerLineageCommands(_program: Command): void {}
