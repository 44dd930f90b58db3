import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { readList } from './read-list.ts';

const read = (text, options = {}, name = 'films.csv') => readList({ name, content: Buffer.from(text) }, options);
const rowsOf = async (...args) => (await read(...args)).rows.map(({ line, ...row }) => row);
const column = async (field, ...args) => (await rowsOf(...args)).map((row) => row[field]);
const row = (fields) => ({
  id: null,
  name: null,
  year: null,
  kind: null,
  rating: null,
  date: null,
  seen: false,
  ...fields,
});

const FILMS = 'Date,Name,Year,Letterboxd URI\n2024-01-02,Night Ferry,1999,https://boxd.it/a1\n';
const IMDB_LIST = `Position,Const,Created,Modified,Description,Title,Original Title,URL,Title Type,IMDb Rating,Runtime (mins),Year,Genres,Num Votes,Release Date,Directors,Your Rating,Date Rated
1,tt9200001,2024-01-02,2024-01-03,,Night Ferry,Nachtfähre,https://www.imdb.com/title/tt9200001/,Movie,7.1,99,1999,"Drama, War",12,1999-03-01,A. Vale,,
2,tt9200002,2024-01-02,2024-01-03,,Salt,Salt,https://www.imdb.com/title/tt9200002/,Movie,6.2,90,2001,Drama,40,2001,B. Ode,4,2024-05-06
`;
const FERRY = { name: 'Night Ferry', year: 1999 };

describe('layouts', () => {
  test.each([
    [
      'imdb-ratings',
      'Const,Your Rating,Date Rated,Title,URL,Title Type,IMDb Rating,Runtime (mins),Year,Genres,Num Votes,Release Date,Directors\n' +
        'tt9200001,4,2024-01-02,Night Ferry,https://www.imdb.com/title/tt9200001/,movie,7.1,99,1999,Drama,12,1999-03-01,A. Vale',
      { id: 'tt9200001', kind: 'movie', rating: 4, date: '2024-01-02', seen: true },
    ],
    [
      'imdb-list',
      '"position","const","created","modified","description","Title","Title type","Directors","You rated","IMDb Rating","Runtime (mins)","Year","Genres","Num. Votes","Release Date (month/day/year)","URL"\n' +
        '"1","tt9200001","Thu Mar  1 23:14:50 2012","","","Night Ferry","Feature Film","A. Vale","3","7.1","99","1999","drama","12","1999-03-01","http://www.imdb.com/title/tt9200001/"',
      { id: 'tt9200001', kind: 'film', rating: 3, date: '2012-03-01', seen: true },
    ],
    [
      'letterboxd-ratings',
      'Date,Name,Year,Letterboxd URI,Rating\n2024-01-02,Night Ferry,1999,https://boxd.it/tt12,0.5',
      { kind: 'likelyFilm', rating: 1, date: '2024-01-02', seen: true },
    ],
    [
      'letterboxd-diary',
      'Date,Name,Year,Letterboxd URI,Rating,Rewatch,Tags,Watched Date\n2024-01-09,Night Ferry,1999,https://boxd.it/a,4.5,,,2024-01-02',
      { kind: 'likelyFilm', rating: 9, date: '2024-01-02', seen: true },
    ],
    [
      'letterboxd-list',
      'Letterboxd list export v7\nDate,Name,Tags,URL,Description\n2024-01-02,Boats,,https://boxd.it/b,"Two\n\nparagraphs"\n\n' +
        'Position,Name,Year,URL,Description\n1,Night Ferry,1999,https://boxd.it/a,',
      { kind: 'likelyFilm' },
    ],
    ['sheet', 'Film,Release year,My rating\nNight Ferry,1999,7', { rating: 7, seen: true }],
    ['sheet', 'Title\nNight Ferry (1999)', {}],
    ['sheet', 'id,title,year\n17,Night Ferry,1999', {}],
  ])('%s is recognised and read', async (layout, text, expected) => {
    expect((await read(text)).layout).toBe(layout);
    expect(await rowsOf(text)).toEqual([row({ ...FERRY, ...expected })]);
  });

  test('an id may be bare, a link, in capitals, or stripped to digits by a spreadsheet', async () => {
    const text = 'IMDb ID\ntt0000042\nhttps://m.imdb.com/title/tt0000042/?ref_=a\nTT0000042\n42';
    expect(await column('id', text)).toEqual(Array(4).fill('tt0000042'));
  });

  test('lines without a title and columns without a meaning are reported', async () => {
    expect(await read('Title,Year,Mood\nSalt,2001,\n,4002,sum')).toMatchObject({
      skippedLines: [3],
      unreadColumns: ['Mood'],
    });
  });
});

describe('other services', () => {
  const brief = async (...args) =>
    (await rowsOf(...args)).map(({ id, name, year, kind, rating, date, seen }) =>
      [id, name, year, kind, rating, date, seen && 'seen'].filter(Boolean).join(' | '),
    );

  test("Netflix's episodes become their series", async () => {
    const text =
      'Title,Date\n"Salt: Season 2: Brine","6/19/25"\n"Fog: Limited Series: Dawn","6/2/25"\n"Ore: Part 2","6/1/25"';
    expect(await brief(text, {}, 'NetflixViewingHistory.csv')).toEqual([
      'Salt | series | 2025-06-19 | seen',
      'Fog | series | 2025-06-02 | seen',
      'Ore: Part 2 | likelyFilm | 2025-06-01 | seen',
    ]);
  });

  test("Netflix's activity is one profile's, without trailers and false starts", async () => {
    const text = `Profile Name,Start Time,Duration,Title,Supplemental Video Type
Pat,2023-03-04 20:10:00,02:20:00,Night Ferry,
Pat,2023-03-05 20:10:00,00:02:30,Salt,TRAILER
Pat,2023-03-05 20:10:00,00:00:09,Ore,
Kids,2023-03-06 09:00:00,01:00:00,Fog,`;
    await expect(read(text)).rejects.toThrow(/"Pat", "Kids".*--profile/);
    await expect(read(text, { profile: 'Sam' })).rejects.toThrow(/"Pat", "Kids"/);
    expect(await brief(text, { profile: 'Pat' })).toEqual(['Night Ferry | likelyFilm | 2023-03-04 | seen']);
    expect((await read(text, { profile: 'all' })).leftOutLines).toEqual([3, 4]);
  });

  test("Netflix's stars and thumbs are ratings", async () => {
    const text = 'Title Name,Star Value,Thumbs Value,Event Utc Ts\nSalt,4,,2016-03-04 20:10:00\nOre,0,1,\nFog,0,3,';
    expect(await brief(text)).toEqual(['Salt | 8 | 2016-03-04 | seen', 'Ore | 3 | seen', 'Fog | 10 | seen']);
  });

  test("a tracker's books and games are left out, and an episode's rating is not its series'", async () => {
    const text = `media_id,source,media_type,title,season_number,score,status,end_date
1,tmdb,movie,Salt,,4,Completed,2025-01-02 10:00:00+00:00
2,igdb,game,Ore,,6,Completed,
3,hardcover,book,Fog,,8,Completed,
4,tmdb,episode,Tide,1,2,Completed,
5,tmdb,movie,Dawn,,,Planning,`;
    expect(await brief(text)).toEqual(['Salt | movie | 4 | 2025-01-02 | seen', 'Tide | series | seen', 'Dawn | movie']);
  });

  test('JSON is read by the names of its fields', async () => {
    const film = { type: 'movie', rating: 9, movie: { title: 'Salt', year: 2001, ids: { imdb: 'tt9200002' } } };
    const show = {
      type: 'episode',
      watched_at: '2024-01-02T10:00:00Z',
      episode: { season: 1 },
      show: { title: 'Tide' },
    };
    expect(await brief(JSON.stringify([film, show]), {}, 'history.json')).toEqual([
      'tt9200002 | Salt | 2001 | movie | 9 | seen',
      'Tide | series | 2024-01-02 | seen',
    ]);
  });

  test.each([
    ['Salt (2001)\nOre, Again (1999)\n1961', ['Salt | 2001', 'Ore, Again | 1999', '1961']],
    ['https://www.imdb.com/title/tt9200001/\ntt9200002', ['tt9200001', 'tt9200002']],
    ['Salt,2001\n1961,2019', ['Salt | 2001', '1961 | 2019']],
    ['Title,Release Date\nSalt,2001-12-14\nOre,03/04/1999', ['Salt | 2001', 'Ore | 1999']],
    ['title,imdbId,userRating\nSalt,9200002,9', ['tt9200002 | Salt | 9 | seen']],
    ['Title,Year\nSalt,2001,a note\nOre', ['Salt | 2001', 'Ore']],
  ])('%j is read', async (text, rows) => {
    expect(await brief(text)).toEqual(rows);
  });

  test("Letterboxd's whole export is one list, with today's ratings and the diary's dates", async () => {
    const films = (...rows) => strToU8(['Date,Name,Year,Letterboxd URI,Rating,Watched Date', ...rows].join('\n'));
    const zip = zipSync({
      'profile.csv': strToU8('Username\nsam'),
      'deleted/diary.csv': films('2020-01-01,Gone,2000,u,1,2020-01-01'),
      'watched.csv': films('2025-01-01,Salt,2001,u', '2025-01-01,Ore,1999,u'),
      'ratings.csv': films('2025-01-01,Salt,2001,u,4.5'),
      'diary.csv': films('2024-01-09,Salt,2001,u,3,2024-01-02'),
      'watchlist.csv': films('2025-02-01,Fog,2020,u', '2025-02-01,Ore,1999,u'),
      'lists/boats.csv': strToU8('Position,Name,Year,URL,Description\n1,Night Ferry,1999,u,'),
    });
    expect(await brief(zip)).toEqual([
      'Salt | 2001 | likelyFilm | 9 | 2024-01-02 | seen',
      'Ore | 1999 | likelyFilm | 2025-01-01 | seen',
      'Fog | 2020 | likelyFilm | 2025-02-01',
    ]);
    expect((await read(zip)).unreadEntries).toEqual(['lists/boats.csv']);
    expect(await brief(zip, { entry: 'lists/boats.csv' })).toEqual(['Night Ferry | 1999 | likelyFilm']);
  });
});

describe('what was seen', () => {
  test('in an IMDb list it is what was rated, in the watchlist too', async () => {
    expect(await column('seen', IMDB_LIST)).toEqual([false, true]);
    expect(await column('seen', IMDB_LIST, {}, 'everyone-should-have-seen.csv')).toEqual([false, true]);
    expect(await column('date', IMDB_LIST)).toEqual(['2024-01-02', '2024-05-06']);
    expect(await column('seen', IMDB_LIST, {}, 'WATCHLIST.csv')).toEqual([false, true]);
  });

  test("Letterboxd's watched films and watchlist are told apart by name, or else by the flag", async () => {
    expect(await column('seen', FILMS, {}, 'watched (1).csv')).toEqual([true]);
    expect(await column('seen', FILMS, {}, 'watchlist-sam-2024.csv')).toEqual([false]);
    expect(await column('seen', FILMS, {}, 'not_watched.csv')).toEqual([false]);
    expect(await column('seen', FILMS, { name: 'My watchlist' })).toEqual([false]);
    expect(await column('seen', FILMS, { seen: 'no' }, 'watched.csv')).toEqual([false]);
    await expect(read(FILMS)).rejects.toThrow(/same columns.*--seen yes or --seen no/);
  });

  test('a "Watched" column may hold answers or days', async () => {
    expect(await column('seen', 'Title,Watched\nA,Yes\nB,no\nC,')).toEqual([true, false, false]);
    expect(await rowsOf('Title,Watched\nA,2024-01-02\nB,')).toEqual([
      row({ name: 'A', date: '2024-01-02', seen: true }),
      row({ name: 'B' }),
    ]);
  });
});

describe('files as people save them', () => {
  const clean = 'Title,Year,Rating,Date\n"Cœur, d’été",1999,7.5,2024-01-31\nNone,2001,,\n';
  const expected = [
    row({ name: 'Cœur, d’été', year: 1999, rating: 7.5, date: '2024-01-31', seen: true }),
    row({ name: 'None', year: 2001 }),
  ];

  test.each(
    Object.entries({
      'semicolons and decimal commas': 'Title;Year;Rating;Date\nCœur, d’été;1999;7,5;31.01.2024\nNone;2001;;',
      tabs: 'Rating\tTitle\tYear\tDate\n7.5\tCœur, d’été\t1999\t2024-01-31\n\tNone\t2001\t',
      'a byte-order mark': `\uFEFF${clean}`,
      'Windows line ends': clean.replaceAll('\n', '\r\n'),
      'old Mac line ends': clean.replaceAll('\n', '\r'),
      'another letter case and spaces': clean.replace('Title,Year', ' TITLE , year'),
      'empty rows': clean.replaceAll('\n', '\n\n,,,\n  \n'),
      'lines above the header': `sep=,\nMy "films; all of them\nName:,Sam\n\n${clean}`,
      'a code fence': `\`\`\`csv\n${clean}\`\`\``,
      'a row of totals': `${clean}Total,,22.5,`,
      'a repeated header': clean.replace('None', 'Title,Year,Rating,Date\nNone'),
      'decomposed accents and a no-break space': clean.normalize('NFD').replace(' ', '\u00a0'),
      "a data frame's numbers": clean.replace('1999', '1999.0').replace('2001,,', '2001.0,NaN,n/a'),
    }),
  )('%s change nothing', async (_, text) => {
    expect(await rowsOf(text)).toEqual(expected);
  });

  test('quotation marks inside a name, and commas in a sheet of one column, are part of the name', async () => {
    expect(await column('name', 'Title\n"Red" Cole\nSalt, Iron')).toEqual(['"Red" Cole', 'Salt, Iron']);
  });

  test('text in another encoding is refused until the encoding is named', async () => {
    const bytes = Buffer.from('Title\nC\x9cur d\x92\xe9t\xe9', 'latin1');
    await expect(read(bytes)).rejects.toThrow(/UTF-8.*--encoding/i);
    expect(await column('name', bytes, { encoding: 'windows-1252' })).toEqual(['Cœur d’été']);
    expect(await rowsOf(Buffer.from(`\uFEFF${clean}`, 'utf16le'), { encoding: 'utf-16le' })).toEqual(expected);
  });
});

describe('dates', () => {
  const dates = (texts, options?) =>
    column('date', `Title;Date\n${texts.map((text) => `A;${text}`).join('\n')}`, options);

  test.each([
    '2024-01-31T23:30:00-05:00',
    '2024/1/31',
    '20240131',
    '31/01/2024',
    '1/31/24 11:30 PM',
    '31.1.24',
    '31 Jan 2024',
    '31-Jan-24',
    'Wednesday, January 31st, 2024',
    '2024年1月31日',
    '45322',
  ])('%s is the last of January', async (text) => {
    expect(await dates([text])).toEqual(['2024-01-31']);
  });

  test('one clear date settles the order of the others', async () => {
    expect(await dates(['01/02/2024', '13/02/2024'])).toEqual(['2024-02-01', '2024-02-13']);
    expect(await dates(['01/02/2024', '02/13/2024'])).toEqual(['2024-01-02', '2024-02-13']);
  });

  test('an order that nothing settles is asked for', async () => {
    await expect(dates(['01/02/2024'])).rejects.toThrow(/Line 2 has "01\/02\/2024".*--date-order/);
    expect(await dates(['01/02/03'], { dateOrder: 'mdy' })).toEqual(['2003-01-02']);
    expect(await dates(['01/02/03'], { dateOrder: 'ymd' })).toEqual(['2001-02-03']);
  });

  test('dates in both orders, and days that do not exist, are refused', async () => {
    await expect(dates(['13/02/2024', '02/13/2024'])).rejects.toThrow(/Line 3 .* line 2/);
    await expect(dates(['2023-02-29'])).rejects.toThrow(/Line 2 has "2023-02-29" under "Date", which is not a date/);
  });
});

describe('ratings', () => {
  test('a cell or a heading may say what it is out of', async () => {
    expect(await column('rating', 'Title,Rating\nA,3.5/5\nB,70%\nC,★★★½\nD,7 out of 10')).toEqual([7, 7, 7, 7]);
    expect(await column('rating', 'Title,Rating (1-5)\nA,3½')).toEqual([7]);
    expect(await column('rating', 'Title,Rating10\nA,3')).toEqual([3]);
  });

  test('a scale that nothing settles is asked for', async () => {
    await expect(read('Title,Rating\nA,4')).rejects.toThrow(/out of 5 or of 10.*--scale/);
    await expect(read('Title,My rating 2025\nA,4')).rejects.toThrow(/out of 5 or of 10.*--scale/);
    await expect(read('Title,Rating\nA,85')).rejects.toThrow(/Line 2 has "85".*--scale/);
    expect(await column('rating', 'Title,Rating\nA,4', { scale: 5 })).toEqual([8]);
    expect(await column('rating', 'Title,Rating\nA,85', { scale: 100 })).toEqual([8.5]);
  });
});

test.each([
  ['an empty file', ' \n', /No row of the file|empty/],
  ['a header alone', 'Title,Year\n', /No row of the file/],
  ['a file of something else', 'a,b\n1,2', /no header that names its titles/],
  ['a list of people', 'Position,Const,Name\n1,nm0000001,Sam', /Line 2 .* a person/],
  ['an unclosed quotation mark', 'Title,Year\nA,1999\n"B,2000\nC,2001', /line 3 is never closed/],
  ['an unquoted decimal comma', 'Title,Rating\nA,7,5', /Line 2 has more cells/],
  ['a word for a rating', 'Title,Rating\n"A\nB",good', /Line 2 has "good" under "Rating"/],
  ['a sheet of other ids', 'id,rating\n300,7', /Line 2 has "300" under "id", which is not an IMDb id/],
  ['a word for a year', 'Title,Year\nA,soon', /Line 2 has "soon" under "Year"/],
  ['a file past 50 MB', Buffer.alloc(50_000_001), /larger than 50 MB/],
])('%s is refused with its cause', async (_, text, message) => {
  await expect(read(text)).rejects.toThrow(message);
});

test('under the heading IMDb, a small number is a rating and no id', async () => {
  expect(await column('id', 'Title,IMDb\nA,8\nB,9.0\nC,9200001')).toEqual([null, null, 'tt9200001']);
});

test.each(['Film', 'Link'])('a film called %s is no header', async (name) => {
  expect(await column('year', `Salt,1995\n${name},1965\nIron,1979`)).toEqual([1995, 1965, 1979]);
});

test('an unknown encoding is refused by its option', () =>
  expect(read('Title\nA', { encoding: 'ansi' })).rejects.toThrow(/encoding/));
