import { cpus, tmpdir, totalmem } from 'node:os';
import { join, resolve } from 'node:path';
import { Argument, Command } from 'commander';
import { prepareCheckout } from '../scripts/prepare-checkout.js';
import { residentMegabytes } from './measure.ts';
import { awaitCentres, compareBrowsing } from './parts/browse.ts';
import { compareBuilds, timeBuild, timeDemoBuild } from './parts/build.ts';
import { compareEverydaySql } from './parts/everyday-sql.ts';
import { compareExtraction } from './parts/extract.ts';
import { timeFacts } from './parts/facts.ts';
import { compareFirstRuns } from './parts/first-run.ts';
import { timeLongList, timeMatching } from './parts/matching.ts';
import { compareMeilisearch } from './parts/meilisearch.ts';
import { compareNeighbourhoods } from './parts/neighbourhoods.ts';
import { timeNights } from './parts/nights.ts';
import { comparePaths } from './parts/paths.ts';
import { compareSearch } from './parts/search.ts';
import { soak } from './parts/soak.ts';
import { timeEverything } from './parts/wide.ts';
import { printHeading, show } from './report.ts';
import { openRig, type Rig, type RigOptions } from './rig.ts';

type Part = (rig: Rig) => Promise<void>;

const served =
  (measure: (rig: Rig, api: string, serverPid: number) => Promise<void>): Part =>
  async (rig) => {
    const launched = performance.now();
    const server = await rig.serve();
    show('serve: launch to ready', 's', (performance.now() - launched) / 1000, 3);
    try {
      // First, or the server would work them out during the baseline's turns.
      show('serve: the centres', 's', await awaitCentres(`${server.url}/api/v1`), 60);
      await measure(rig, `${server.url}/api/v1`, server.pid);
      show('serve: memory afterwards', 'MB', await residentMegabytes(server.pid), 400);
    } finally {
      await server.stop();
    }
  };

const PARTS: Record<string, Part> = {
  build: compareBuilds,
  'build-alone': timeBuild,
  'first-run': compareFirstRuns,
  extract: compareExtraction,
  'build-demo': timeDemoBuild,
  'everyday-sql': compareEverydaySql,
  search: served(compareSearch),
  meilisearch: served(compareMeilisearch),
  matching: served(timeMatching),
  'long-list': timeLongList,
  paths: served(comparePaths),
  neighbourhoods: served(compareNeighbourhoods),
  browse: served(compareBrowsing),
  facts: served(timeFacts),
  nights: served(timeNights),
  wide: timeEverything,
  soak: served(soak),
};

await new Command('npm run bench --')
  .description('Measures MoviesGraph beside the textbook build. Parts after a build reuse the one kept in the folder.')
  .addArgument(
    new Argument('[parts...]')
      .choices(Object.keys(PARTS))
      .default(['build', 'everyday-sql', 'search', 'paths', 'neighbourhoods', 'browse', 'facts', 'nights']),
  )
  .option('--scale <number>', "the snapshot's size; 1 is IMDb's, and needs about 25 GB of disk", Number, 1)
  .option('--seed <number>', "the snapshot's seed", Number, 1)
  .option(
    '--folder <path>',
    'where the snapshot and the databases are kept',
    (path) => resolve(path),
    join(tmpdir(), 'moviesgraph-bench'),
  )
  .option('--config <file>', 'a config file with another scope, for build-alone', (path) => resolve(path))
  .action(async (parts: string[], options: RigOptions) => {
    prepareCheckout();
    const rig = await openRig(options);
    try {
      const machine = `${cpus().length} x ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GB, Node ${process.version}`;
      console.log(`Synthetic data, scale ${options.scale}, seed ${options.seed}; ${machine}`);
      printHeading();
      for (const part of parts) await PARTS[part]?.(rig);
    } finally {
      await rig.close();
    }
  })
  .parseAsync();
