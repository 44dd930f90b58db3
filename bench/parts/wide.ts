// Every endpoint, filter, sort, command and console page, on the busiest and the emptiest nodes.
import { formatId, type NodeType } from '../../core/ids.ts';
import { drawPeople } from '../draws.ts';
import { ask } from '../http.ts';
import { millisecondsOf, percentile } from '../measure.ts';
import { show } from '../report.ts';
import type { Rig } from '../rig.ts';
import { awaitCentres } from './browse.ts';

const FILTERS = [
  'roles=actor,actress',
  'kinds=movie',
  'genres=Drama',
  'yearFrom=1990&yearTo=2000',
  'minVotes=1000',
  'minRating=7',
];
const SORTS = ['votes', 'rating', 'year', 'billing'].map((sort) => `sort=${sort}`);
const BROWSING = {
  titles: [
    'sort=rating',
    'sort=year&order=asc',
    'order=asc',
    'maxVotes=100',
    'runtimeTo=90',
    'facets=true',
    ...FILTERS,
  ],
  people: ['sort=titles', 'order=asc', 'order=asc&kinds=movie', 'bornFrom=1960', 'facets=true', ...FILTERS],
};
const SEARCHES = ['q=a', 'q=the', 'q=the&type=person', 'q=love 1999', 'q=zzqxj', `q=${'la de '.repeat(160)}`].concat(
  ['a', 'ove', 'zq', 'zzqxj'].map((text) => `match=contains&q=${text}`),
);
const CONSOLE = ['/', '/api/overview', '/api/runs/1', '/api/rejects', '/api/dictionary', '/api/sources', '/metrics'];
const COMMANDS = ['runs', 'runs 1', 'rejects', 'lineage imdb.titles.rating', 'lineage --unused', 'lint', 'db url'];

async function time(name: string, work: () => Promise<unknown>): Promise<void> {
  const times: number[] = [];
  for (let turn = 0; turn < 3; turn++) times.push(await millisecondsOf(work));
  show(name.slice(0, 57), 'ms', percentile(times, 50));
}

async function extreme(rig: Rig, type: NodeType, order: 'asc' | 'desc'): Promise<string> {
  const mart = type === 'title' ? 'titles' : 'people';
  const [row] = await rig.query<{ id: number }>('ours', `select id from imdb.${mart} order by degree ${order} limit 1`);
  return formatId(type, row?.id ?? 0);
}

const varied = (path: string, options: string[]): string[] => ['', ...options].map((option) => `${path}${option}`);

async function timeApi(rig: Rig, api: string): Promise<void> {
  show('/centres, until it is worked out', 's', await awaitCentres(api));
  const others = (await drawPeople(rig, 5000)).map((key) => formatId('person', key));
  for (const [label, order] of [
    ['busiest', 'desc'],
    ['emptiest', 'asc'],
  ] as const) {
    const [person, title] = [await extreme(rig, 'person', order), await extreme(rig, 'title', order)];
    const paths = [
      `/people/${person}`,
      `/titles/${title}`,
      ...varied(`/titles/${title}/related?`, []),
      ...[`/people/${person}`, `/titles/${title}`].flatMap((node) =>
        varied(`${node}/neighbourhood?`, ['limit=200', 'depth=2', 'order=asc', ...SORTS, ...FILTERS]),
      ),
      ...['collaborators', 'distances'].flatMap((part) => varied(`/people/${person}/${part}?`, FILTERS)),
      `/people/${person}/collaborators?theirRoles=director`,
      `/people/${person}/distances/1`,
      `/people/${person}/distances/4`,
      `/titles?people=${person}`,
      ...varied(`/similar?ids=${title}&`, ['limit=200', ...FILTERS]),
      ...varied(`/paths?from=${person}&to=${others[0]}&`, ['limit=200', ...FILTERS]),
    ];
    for (const path of paths)
      await time(path.replace(/(tt|nm)\d+/, label).replace(/&to=nm\d+/, ''), () => ask(api + path));
  }
  const browsing = Object.entries(BROWSING).flatMap(([nodes, options]) => varied(`/${nodes}?`, options));
  const searches = SEARCHES.map((search) => `/search?${search}`);
  for (const path of ['/meta', '/centres', '/marts', '/puzzle?date=2026-03-14', ...browsing, ...searches])
    await time(path, () => ask(encodeURI(api + path)));
  await time('/subgraph of 5,000 ids', () => ask(`${api}/subgraph`, { ids: others }));
  await time('/degrees of 5,000 ids', () => ask(`${api}/degrees?minVotes=1000`, { ids: others }));

  const famous = await rig.query<{ id: number; name: string; year: number | null }>(
    'ours',
    'select id, name, year from imdb.titles order by votes desc nulls last limit 1000',
  );
  const ids = famous.slice(0, 50).map(({ id }) => formatId('title', id));
  await time('/similar to 50 famous titles', () => ask(`${api}/similar?ids=${ids}`));
  const items = famous.map(({ name, year }) => ({ name, year: year ?? undefined }));
  await time('/match of 1,000 names', () => ask(`${api}/match`, { items }));
}

export async function timeEverything(rig: Rig): Promise<void> {
  const server = await rig.serve('start');
  try {
    await timeApi(rig, `${server.url}/api/v1`);
    for (const path of CONSOLE) await time(`console ${path}`, () => ask(server.consoleUrl + path));
  } finally {
    await server.stop();
  }
  for (const command of COMMANDS) await time(`moviesgraph ${command}`, () => rig.run(...command.split(' ')).output);
}
