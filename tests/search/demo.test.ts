import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { sharedCatalogue } from '../support/workspace.ts';

test('on the demo, which ranks by degree alone, names score 0.97 or more and other queries 0.92', async () => {
  const { dataDir, database } = await sharedCatalogue('demo');
  const { stdout } = await promisify(execFile)('npm', ['run', '-s', 'eval', '--', '--data-dir', dataDir], {
    env: { ...process.env, DATABASE_URL: database.url, API_DATABASE_URL: undefined },
  });
  const totals = [...stdout.matchAll(/^all +(\d+) +\S+ +(\S+)$/gm)].map((match) => match.slice(1).map(Number));
  expect(totals).toHaveLength(6);
  for (const [at, [queries, meanReciprocalRank]] of totals.entries()) {
    expect(queries, stdout).toBeGreaterThan(10);
    expect(meanReciprocalRank, stdout).toBeGreaterThanOrEqual(at < 3 ? 0.97 : 0.92);
  }
});
