import { formatId } from '../../core/ids.ts';
import { requireVertex } from '../catalogue/catalogue.ts';
import { keyOf } from '../graph/graph.ts';
import type { Api } from '../http/api.ts';
import { openPage } from '../http/paging.ts';
import { ProblemError } from '../http/problem.ts';
import { PageQuery } from '../http/schemas.ts';
import { TitleParams } from '../nodes/schemas.ts';
import { Episode, Episodes } from './schemas.ts';

const HOW_TO_TURN_ON =
  'This catalogue has no episodes. To load them, put "episodes": true in moviesgraph.config.json and run "moviesgraph build".';

const schema = {
  operationId: 'getEpisodes',
  summary: "A series' episodes",
  description: 'It needs the setting `episodes`. Without it, the reply is a 404 with the code `episodes-off`.',
  tags: ['nodes'],
  params: TitleParams,
  querystring: PageQuery,
  response: { 200: Episodes },
};

const pageSql = (table: string): string => `
  select
    (select coalesce(max(place), 0) from ${table} where series_id = $1) as total,
    array(
      select to_json(episodes) from (
        select ${Object.keys(Episode.shape)} from ${table}
        where series_id = $1 and place > $2 and place <= $3 order by place
      ) as episodes
    ) as rows`;

interface PageRow {
  total: number;
  rows: (Omit<Episode, 'id'> & { id: number })[];
}

export async function episodeRoutes(api: Api): Promise<void> {
  api.get('/titles/:id/episodes', { schema }, async ({ catalogue, params, query }) => {
    const { graph, build } = catalogue;
    const series = keyOf(graph, requireVertex(graph, params.id)).key;
    if (!build.hasEpisodes) throw new ProblemError(404, 'episodes-off', HOW_TO_TURN_ON);
    const page = openPage(query, build.id, ['episodes', params.id]);
    const found = await catalogue.query<PageRow>(pageSql(catalogue.table('episodes')), [series, page.start, page.end]);
    const { total, rows } = found[0] as PageRow;
    return { results: rows.map((row) => ({ ...row, id: formatId('title', row.id) })), ...page.describe(total) };
  });
}
