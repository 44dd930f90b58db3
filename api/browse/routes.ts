import type { NodeType } from '../../core/ids.ts';
import { type Catalogue, readNodes, requireVertices } from '../catalogue/catalogue.ts';
import { checkRange, readCriteria, readIds } from '../filters/criteria.ts';
import type { Job } from '../graph/job.ts';
import { lendSelection, selectPeople } from '../graph/select/select-people.ts';
import { selectTitles } from '../graph/select/select-titles.ts';
import { type GraphSort, type SortKey, sortKeyOf } from '../graph/sort-keys.ts';
import { VertexSet } from '../graph/vertex-set.ts';
import type { Api } from '../http/api.ts';
import { openCursor } from '../http/paging.ts';
import { invalidField } from '../http/problem.ts';
import { countFacts, countTitles } from './facets.ts';
import { factParameters, keepWithValues, readFactFilters, requireFact } from './fact-filters.ts';
import { rankPage } from './rank-page.ts';
import { PeopleQuery, PersonPage, TitlePage, TitlesQuery } from './schemas.ts';

const MAX_PEOPLE = 50;

const FACT_FILTERS =
  'It also takes `fact.NAME=a,b` (any of these), `fact.NAME.min` and `fact.NAME.max`, for the facts in `/meta`.';

const TITLES = {
  operationId: 'listBestKnownTitles',
  summary: 'Browse titles',
  description: `The titles that pass every filter, best known first unless sorted otherwise. ${FACT_FILTERS}`,
  tags: ['nodes'],
  querystring: TitlesQuery,
  response: { 200: TitlePage },
};

const PEOPLE = {
  operationId: 'listPeople',
  summary: 'Browse people',
  description: `The people with a credit that passes the filters, ranked on those credits. ${FACT_FILTERS}`,
  tags: ['nodes'],
  querystring: PeopleQuery,
  response: { 200: PersonPage },
};

/** Undefined when the sort is not by a fact. */
async function factSortKey(catalogue: Catalogue, type: NodeType, sort: string): Promise<Job<SortKey> | undefined> {
  if (!sort.startsWith('fact.')) return undefined;
  const fact = requireFact(catalogue, type, sort.slice('fact.'.length), 'sort');
  if (fact.type === 'list') throw invalidField('sort', `${fact.name} is a list, which has no order`);
  return (await catalogue.facts.index(fact)).sortKey();
}

export async function browseRoutes(api: Api): Promise<void> {
  api.get('/titles', { schema: TITLES }, async ({ catalogue, query }, reply) => {
    const { graph, summary, build, facts } = catalogue;
    const { sort, order, maxVotes, runtimeFrom, runtimeTo } = query;
    const parameters = factParameters(query, TitlesQuery);
    checkRange(query, 'minVotes', 'maxVotes');
    checkRange(query, 'runtimeFrom', 'runtimeTo');
    const criteria = { ...readCriteria(query, summary), maxVotes, runtimeFrom, runtimeTo };
    const ids = readIds('people', query.people, 'person').sort();
    if (ids.length > MAX_PEOPLE) throw invalidField('people', `must hold at most ${MAX_PEOPLE} people`);
    const place = openCursor(query.cursor, build.id, ['titles', sort, order, criteria, ids, parameters]);
    const people = requireVertices(graph, ids);
    const filters = await readFactFilters(catalogue, 'title', parameters);
    const factKey = await factSortKey(catalogue, 'title', sort);
    const indexes = query.facets && (await facts.facets('title'));

    const { vertices, ...page } = await reply.runJob(
      VertexSet.lend(graph, function* (titles) {
        yield* selectTitles(graph, criteria, people, titles);
        yield* keepWithValues(graph, titles, filters);
        const key = factKey ? yield* factKey : sortKeyOf(graph, sort as GraphSort);
        const page = yield* rankPage(graph, 'title', titles, { key, order }, place, query.limit);
        if (!indexes) return page;
        const facets = { ...(yield* countTitles(graph, summary, titles)), facts: yield* countFacts(indexes, titles) };
        return { ...page, facets };
      }),
    );
    return { results: vertices.map((await readNodes(catalogue, vertices)).title), ...page };
  });

  api.get('/people', { schema: PEOPLE }, async ({ catalogue, query }, reply) => {
    const { graph, summary, build, facts } = catalogue;
    const { sort, order, bornFrom, bornTo } = query;
    const parameters = factParameters(query, PeopleQuery);
    checkRange(query, 'bornFrom', 'bornTo');
    const criteria = readCriteria(query, summary);
    const place = openCursor(query.cursor, build.id, ['people', sort, order, criteria, bornFrom, bornTo, parameters]);
    const filters = await readFactFilters(catalogue, 'person', parameters);
    if ((bornFrom ?? bornTo) !== undefined) {
      filters.push({
        index: await facts.birthYears(),
        ranges: [{ min: bornFrom ?? -Infinity, max: bornTo ?? Infinity }],
      });
    }
    const factKey = await factSortKey(catalogue, 'person', sort);
    const indexes = query.facets && (await facts.facets('person'));

    const { vertices, ...page } = await reply.runJob(
      lendSelection(graph, function* (selection) {
        const { people } = selection;
        const byCredits = yield* selectPeople(graph, criteria, sort === 'titles' ? sort : 'votes', order, selection);
        yield* keepWithValues(graph, people, filters);
        const ranking = factKey ? { key: yield* factKey, order } : byCredits;
        const page = yield* rankPage(graph, 'person', people, ranking, place, query.limit);
        return indexes ? { ...page, facets: { facts: yield* countFacts(indexes, people) } } : page;
      }),
    );
    return { results: vertices.map((await readNodes(catalogue, vertices)).person), ...page };
  });
}
