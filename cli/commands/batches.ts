import { type Command, InvalidArgumentError } from 'commander';
import { addReportingCommand, type ReportOptions } from '../settings.ts';

function parseBatchId(text: string): number {
  if (!/^\d{1,9}$/.test(text))
    throw new InvalidArgumentError('Give the number of a batch, as "source batches" lists it.');
  return Number(text);
}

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
