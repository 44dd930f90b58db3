import { beforeAll, describe, expect, test } from 'vitest';
import { withClient } from '../../db/connections.ts';
import { publish, serve } from '../api/serve.ts';

const series = { kind: 'tvSeries' };
const TITLES = [
  ['The Long Thaw', 2015, { originalName: 'Le dégel' }],
  ['Sky Mills: Episode V - The Miller Strikes Out', 1980],
  ['Sky Mills: Episode VII - The Wind Returns', 2015],
  ["Nell Harper and the Alchemist's Kettle", 2001],
  ['Three Harbors: Grey', 1994],
  ['Lantern Blvd.', 1950],
  ["Ida Marsh's Nightjar", 1992],
  ['Glass Orchard: A Tall Tale', 2022],
  ['Comet 3', 1992],
  ['28 Tides Later', 2002],
  ['Ore', 2021],
  ['Ore', 1984],
  ['Backlash', 2014],
  ['Neighbours', 1994, series],
  ['Tin Wars', 2008],
  ['Tin Wars', 2008, series],
  ['Harbour Lights', 2012, series],
  ['Station', 2010, { votes: 5 }],
  ['Station', 2010, { votes: 900_000 }],
  ['Fog', 2000, { votes: 5 }],
  ['Fog', 2001, { votes: 900_000 }],
  ['Frost Age: The Melting', 2006],
].map(([name, year, more], at) => ({ id: at + 1, name, year, votes: 1000, ...more }));

const ROWS = {
  titles: TITLES,
  people: [{ id: 1, name: 'Ada Vale' }],
  credits: TITLES.map(({ id }) => ({ title: id, person: 1 })),
};

let workspace;
let api;
beforeAll(async () => {
  workspace = await publish(ROWS);
  api = await serve(workspace.database);
});

/** Each result as its title's key, with a `?` if it is not exact, or as its status and candidates. */
async function match(...rows) {
  const items = rows.map(([name, year, kind]) => ({ name, year, kind }));
  const { results } = (await api.request('/api/v1/match', { method: 'POST', payload: { items } })).json();
  const keyOf = ({ id }) => Number(id.slice(2));
  return results.map(({ status, exact, node, candidates }) =>
    node ? `${keyOf(node)}${exact ? '' : '?'}` : [status, ...candidates.map(keyOf)].join(' '),
  );
}

test.each([
  ['a name', ['the long thaw', 2015], '1'],
  ['a name with its year in brackets', ['Ore (1984)'], '12'],
  ['an original name', ['Le Degel'], '1'],
  ['a trailing article', ['Long Thaw, The (2015)'], '1?'],
  ['no article', ['Long Thaw', 2015], '1?'],
  ['a second name', ['Thawing Out (Dégel, Le)', 2015], '1?'],
  ['no franchise', ['The Miller Strikes Out'], '2?'],
  ['no episode number', ['Sky Mills: The Wind Returns', 2015], '3?'],
  ['a sequel number too many', ['Frost Age 2: The Melting', 2006], '22?'],
  ["another country's word", ["Nell Harper and the Philosopher's Kettle", 2001], '4?'],
  ['another spelling', ['Three Harbours: Gray', 1994], '5?'],
  ['no abbreviation', ['Lantern Boulevard', 1950], '6?'],
  ['no author', ['Nightjar', 1992], '7?'],
  ['no subtitle', ['Glass Orchard', 2022], '8?'],
  ['a subtitle too many', ['Backlash: The Drummer', 2014], '13?'],
  ['a first part', ['Ore: Part One', 2021], '11?'],
  ['a raised digit', ['Comet³', 1992], '9?'],
  ['a numeral', ['Comet III', 1992], '9?'],
  ['a spelled number', ['Twenty-Eight Tides Later'], '10?'],
  ["a file's name", ['Ore.1984.1080p.BluRay.x264-GRP.mkv'], '12?'],
  ['an episode', ['Tin Wars: Season 2: Rust'], '16?'],
  ['a year off', ['Backlash', 2013], '13?'],
  ['a series a year off', ['Neighbours', 1993, 'series'], '14?'],
  ['a kind', ['Tin Wars', 2008, 'tvSeries'], '16'],
  ['a likely film', ['Tin Wars', 2008, 'likelyFilm'], '15'],
  ['a likely film that only a series fits', ['Harbour Lights', 2012, 'likelyFilm'], '17'],
  ['no year, and one namesake far better known', ['Fog'], '21?'],
  ['no year and two titles', ['Ore'], 'doubtful 11 12'],
  ['a film and a series', ['Tin Wars', 2008], 'doubtful 15 16'],
  ['two of one year, however famous one is', ['Station', 2010], 'doubtful 19 18'],
  ['an obscure title beside a famous one of the next year', ['Fog', 2000], 'doubtful 21 20'],
  ['a film a year from a series', ['Neighbours', 1993], 'none 14'],
  ['a short before its feature', ['Backlash', 2013, 'short'], 'none'],
  ['two years off', ['Backlash', 2016], 'none 13'],
  ['no subtitle and no year', ['Glass Orchard'], 'none 8'],
  ['no subtitle and a year off', ['Glass Orchard', 2021], 'none 8'],
  ['a sequel', ['Backlash: Part 2', 2014], 'none'],
  ['another number', ['Comet 4', 1992], 'none'],
  ['a film about a film', ['Backlash: Behind the Scenes', 2014], 'none'],
  ['a series named as a film is', ['Backlash.S01E01.mkv'], 'none'],
  ['nothing but a NUL', ['\0'], 'none'],
])('%s: %j gives %s', async (_, row, result) => {
  expect(await match(row)).toEqual([result]);
});

test('a weak match never lands on a title that another row names, however far apart they are', async () => {
  const filler = Array.from({ length: 600 }, () => ['Comet 3']);
  const results = await match(['Backlash', 2013], ['Backlash: The Cobalt Job', 2014], ...filler, ['Backlash', 2014]);
  expect([results[0], results[1], results.at(-1)]).toEqual(['doubtful 13', 'doubtful 13', '13']);
});

test('episodes without a season match their series when there are several', async () => {
  const episodes = ['Fog Horn', 'Low Water', 'Landfall'].map((name) => [`Harbour Lights: ${name}`]);
  expect(await match(episodes[0])).toEqual(['none 17']);
  expect(await match(...episodes)).toEqual(['17?', '17?', '17?']);
});

describe("a contract's match", () => {
  const CONTRACT = `location: shelf.csv
format: csv
match: { name: film, year: year }
columns: [{ name: film, type: text }, { name: year, type: integer }]`;
  const MART = `description: Our discs.
grain: one row per disc
columns: { film: { type: text }, title_id: { type: bigint }, match: { type: text }, candidates: { type: "bigint[]" } }`;
  const shelf = () =>
    withClient(workspace.database.urls.bi, async (client) => {
      const sql = `select concat_ws(' ', film, match, title_id, candidates) as row from imdb.shelf order by film`;
      return (await client.query(sql)).rows.map(({ row }) => row);
    });

  test('follows the choices beside it, and the titles of the build being made', async () => {
    await workspace.write('moviesgraph.config.json', '{}');
    await workspace.write(
      'shelf.csv',
      'film,year\n"Long Thaw, The",2015\nStation,2010\nBacklash,2013\nNewcomer,\n,1999',
    );
    await workspace.write('sources/shelf.yaml', CONTRACT);
    await workspace.write('models/gold/shelf.sql', 'select film, title_id, match, candidates from silver.silver_shelf');
    await workspace.write('models/gold/shelf.yaml', MART);
    const { stderr } = await workspace.succeed(['build']);
    expect(stderr).toContain('"Station" (2010) may be tt0000019 or tt0000018');
    expect(await shelf()).toEqual([
      'Backlash matched 13 {}',
      'Long Thaw, The matched 1 {}',
      'Newcomer none {}',
      'Station doubtful {19,18}',
      'none {}',
    ]);

    await workspace.write(
      'sources/shelf.choices.csv',
      'name;year;title_id\nstation;2010;tt0000018\nBacklash;2013;none',
    );
    await workspace.succeed(['build']);
    expect(await shelf()).toEqual(expect.arrayContaining(['Backlash none {}', 'Station matched 18 {}']));

    await publish({ ...ROWS, titles: [...TITLES, { id: 99, name: 'Newcomer', year: 2026 }] }, workspace);
    expect(await shelf()).toEqual(expect.arrayContaining(['Newcomer matched 99 {}', 'Station matched 18 {}']));
  });

  test('shows in lineage', async () => {
    const { stdout } = await workspace.succeed(['lineage', 'imdb.shelf.title_id']);
    expect(stdout).toMatch(/silver_shelf\.title_id[\s\S]*imdb\.titles\.id/);
  });

  test('stops the build at a choice that cannot be read', async () => {
    await workspace.write('sources/shelf.choices.csv', 'name,year,title_id\nStation,2010,the old one');
    expect(await workspace.run(['build'])).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/choices.csv.*line 2/),
    });
  });
});
