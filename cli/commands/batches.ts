import type { Command } from 'commander';
import { addReportingCommand, type ReportOptions, serialNumber } from '../settings.ts';

const parseBatchId = serialNumber('a batch', 'source batches');

export function registerBatchCommands(source: Command): void {
  const addBatchCommand = (name: string, description: string): Command =>
    addReportingCommand(source, name, description).argument('<name>', 'one of your sources');

  addBatchCommand('batches', 'list the files that a source has loaded, oldest first').action(
    async (name: string, options: ReportOptions) => (await import('../sources/batches.ts')).showBatches(name, options),
  );

  addBatchCommand('withdraw', 'leave a batch out from the next build on, without deleting it')
    .argument('<id>', 'the batch', parseBatchId)
    .action(async (name: string, id: number, options: ReportOptions) =>
      (await import('../sources/batches.ts')).withdraw(name, id, options),
    );

  addBatchCommand('restore', 'use a held or withdrawn batch again from the next build on')
    .argument('<id>', 'the batch', parseBatchId)
    .action(async (name: string, id: number, options: ReportOptions) =>
      (await import('../sources/batches.ts')).restore(name, id, options),
    );

  addBatchCommand('reread', 'read old batches as the contract now says, after a mistake in it')
    .argument('[id]', 'the batch (default: all)', parseBatchId)
    .action(async (name: string, id: number | undefined, options: ReportOptions) =>
      (await import('../sources/batches.ts')).reread(name, id, options),
    );
}
