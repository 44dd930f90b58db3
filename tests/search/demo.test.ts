import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { sharedCatalogue } from '../support/workspace.ts';

test('the judged queries score 0.97 or more on the demo, which ranks by degree alone', async () => {
  const { dataDir, database } = await sharedCatalogue('demo');
  const { stdout } = await promisify(execFile)('npm', ['run', '-s', 'eval', '--', '--data-dir', dataDir], {
    env: { ...process.env, DATABASE_URL: database.url, API_DATABASE_URL: undefined },
  });
  const totals = [...stdout.matchAll(/^all +(\d+) +\S+ +(\S+)$/gm)].map((match) => match.slice(1).map(Number));
  expect(totals).toHaveLength(3);
  for (const [queries, meanReciprocalRank] of totals) {
    expect(queries).toBeGreaterThan(30);
    expect(meanReciprocalRank, stdout).toBeGreaterThanOrEqual(0.97);
  }
});
