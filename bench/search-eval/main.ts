import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { loadGraph } from '../../api/graph/load/load-graph.ts';
import { SearchQuery } from '../../api/search/schemas.ts';
import { search } from '../../api/search/search.ts';
import { addCommand, type CommonOptions } from '../../cli/settings.ts';
import { withDatabase } from '../../cli/with-database.ts';
import { withClient } from '../../db/connections.ts';
import { createMarts } from '../../db/marts.ts';
import { readPublishedBuild } from '../../db/published-build.ts';
import { askQueries, readQueries, type Searcher, scoreByKind } from './score.ts';

interface Options extends CommonOptions {
  misses?: boolean;
}

const BUILT_IN = ['core', 'tuning', 'held-out', 'intent-core', 'intent-tuning', 'intent-held-out'].map((name) =>
  fileURLToPath(new URL(`queries/${name}.tsv`, import.meta.url)),
);

const line = (kind: string, ...figures: (string | number)[]): string =>
  kind.padEnd(18) + figures.map((figure) => String(figure).padStart(9)).join('');

async function report(file: string, searcher: Searcher, { misses }: Options): Promise<void> {
  const queries = await readQueries(file);
  const outcomes = await askQueries(queries, searcher);
  if (outcomes.length === 0) throw new Error(`The catalogue holds none of the results that ${file} expects.`);
  const skipped = queries.length - outcomes.length;
  console.log(`\n${basename(file)}${skipped ? `: ${skipped} skipped, whose result is not in the catalogue` : ''}`);
  console.log(line('kind', 'queries', 'first', 'MRR'));
  for (const { kind, queries, first, meanReciprocalRank } of scoreByKind(outcomes)) {
    console.log(line(kind, queries, first.toFixed(3), meanReciprocalRank.toFixed(3)));
  }
  for (const { kind, query, id, place, first } of misses ? outcomes.filter(({ place }) => place !== 1) : []) {
    console.log(`${kind}: "${query}" has ${id} ${place ? `at ${place}` : 'nowhere'}, and "${first}" first`);
  }
}

async function evaluate(files: string[], options: Options): Promise<void> {
  await withDatabase(options, ({ database }) =>
    withClient(database.urls.api, async (client) => {
      const build = await readPublishedBuild(client);
      if (!build) throw new Error('No catalogue has been published yet. Run "moviesgraph build".');
      const marts = createMarts(client, build);
      const tables = { titlesTable: marts.table('graph_titles'), creditsTable: marts.table('graph_credits') };
      const searched = { ...marts, ...(await loadGraph({ databaseUrl: database.urls.api, ...tables })) };
      const searcher: Searcher = (q) => search(searched, SearchQuery.parse({ q }));
      for (const file of files.length > 0 ? files : BUILT_IN) await report(file, searcher, options);
    }),
  );
}

const program = new Command();
addCommand(program, 'eval [files...]', 'Score search on files of judged queries: kind, query and id, between tabs')
  .option('--misses', 'list the queries whose expected result did not come first')
  .action(evaluate);

await program.parseAsync(['eval', ...process.argv.slice(2)], { from: 'user' }).catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
