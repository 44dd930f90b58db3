// Times the built `lineage` and `lint` on the built-in models, and with 500 more in three shapes.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { CONFIG_FILE_NAME } from '../../pipeline/config.ts';

const CLI = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));
const MODELS = 500;
const ROUNDS = 3;

/** The places of the two models that each one reads. A place below 0 is imdb.titles. */
const SHAPES: Record<string, ((place: number) => [number, number]) | null> = {
  'built-in': null,
  wide: () => [-1, -1],
  chain: (place) => [place - 1, -1],
  diamonds: (place) => [place - 1, place - 2],
};

const COMMANDS = [
  ['lineage', 'imdb.titles.rating'],
  ['lineage', 'imdb.titles.rating', '--json'],
  ['lineage', '--unused'],
  ['lint'],
];

function writeModels(folder: string, inputsOf: (place: number) => [number, number]): void {
  const drafts = join(folder, 'models/drafts');
  mkdirSync(drafts, { recursive: true });
  for (let place = 0; place < MODELS; place++) {
    const [left, right] = inputsOf(place).map((input) => (input < 0 ? 'imdb.titles' : `sandbox.model_${input}`));
    const sql = `with rated as (select * from ${left} where votes > ${place})
      select id, a.name, a.kind, a.year, a.genres, a.votes + b.votes as votes,
        case when a.rating > b.rating then a.rating else avg(b.rating) over (partition by b.year) end as rating
      from rated as a join ${right} as b using (id)`;
    writeFileSync(join(drafts, `model_${place}.sql`), sql);
    writeFileSync(join(drafts, `model_${place}.yaml`), 'grain: one row per title\nkey: [id]\n');
  }
}

function medianSeconds(args: string[], folder: string): number {
  const times = Array.from({ length: ROUNDS }, () => {
    const start = performance.now();
    execFileSync(process.execPath, [CLI, ...args, '--data-dir', folder], {
      cwd: folder,
      stdio: ['ignore', 'ignore', 2],
    });
    return Math.round(performance.now() - start) / 1000;
  });
  return times.sort((a, b) => a - b)[ROUNDS >> 1] ?? 0;
}

const seconds: Record<string, Record<string, number>> = {};
for (const [shape, inputsOf] of Object.entries(SHAPES)) {
  const folder = mkdtempSync(join(tmpdir(), 'moviesgraph-lineage-'));
  try {
    writeFileSync(join(folder, CONFIG_FILE_NAME), '{}');
    if (inputsOf) writeModels(folder, inputsOf);
    seconds[shape] = Object.fromEntries(COMMANDS.map((args) => [args.join(' '), medianSeconds(args, folder)]));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
console.table(seconds);
