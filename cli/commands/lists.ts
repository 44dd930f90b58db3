import type { Command } from 'commander';

export function registerListCommands(_program: Command): void {}
