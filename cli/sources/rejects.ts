import { addTo } from '../../core/groups.ts';
import { urlAs, withClient } from '../../db/connections.ts';
import { loadConfig } from '../../pipeline/config.ts';
import { readRejects, type SourceReject } from '../../pipeline/ingest/rejects.ts';
import { loadContracts, tableOf } from '../../pipeline/sources/load-contracts.ts';
import { report } from '../output.ts';
import type { CommonOptions, ReportOptions } from '../settings.ts';
import { printable } from '../terminal-text.ts';
import { withDatabase } from '../with-database.ts';

export type RejectsOptions = ReportOptions & { all?: boolean };

const SHOWN_PER_SOURCE = 20;

function describe(rejects: SourceReject[], shown: number): string {
  if (rejects.length === 0) return 'No rows were set aside.';
  const bySource = new Map<string, SourceReject[]>();
  for (const reject of rejects) addTo(bySource, reject.source, reject);
  const sections = [...bySource].map(([source, own]) => {
    const lines = own
      .slice(0, shown)
      .map(({ file, line, reason, text }) => `  ${file}:${line}  ${reason}\n    ${text}`);
    const more = own.length > shown ? [`  and ${own.length - shown} more: see them with --all`] : [];
    return [`${source}, in run ${own[0]?.runId}`, ...lines, ...more].join('\n');
  });
  return printable(sections.join('\n\n'));
}

async function checkSourceName(source: string, options: CommonOptions): Promise<void> {
  const contracts = await loadContracts(await loadConfig(options));
  if (contracts.some(({ table }) => table === tableOf(source))) return;
  throw new Error(`There is no source ${source}: choose from ${contracts.map(({ name }) => name).join(', ')}.`);
}

export async function showRejects(name: string | undefined, options: RejectsOptions): Promise<void> {
  const source = name?.toLowerCase().replace(/\.tsv(\.gz)?$/, '');
  if (source) await checkSourceName(source, options);
  const found = await withDatabase(options, ({ database, signal }) =>
    withClient(urlAs(database, 'loader'), (client) => readRejects(client, { source }), signal),
  );
  report(options, found, ({ rejects }) => describe(rejects, options.all ? Infinity : SHOWN_PER_SOURCE));
}
