import { installProgram, POSTGRESQL } from '../cli/install-program.ts';
import { notify } from '../cli/output.ts';
import { findBinaries } from '../db/cluster/binaries.ts';
import { findChromium } from './chromium.ts';
import { findPgBouncer } from './pgbouncer.ts';

try {
  await installProgram(POSTGRESQL, () => findBinaries() !== null);
  await installProgram(
    { name: 'Chromium', apt: 'chromium', brew: '--cask chromium' },
    () => findChromium() !== undefined,
  );
  await installProgram({ name: 'PgBouncer', apt: 'pgbouncer', brew: 'pgbouncer' }, () => findPgBouncer() !== undefined);
} catch (error) {
  notify((error as Error).message);
  process.exitCode = 1;
}
