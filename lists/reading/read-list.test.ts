import { describe, expect, test } from 'vitest';
import { readList } from './read-list.ts';

const read = (text, options = {}, name = 'films.csv') => readList({ name, bytes: Buffer.from(text) }, options);
const rowsOf = (...args) => read(...args).rows.map(({ line, ...row }) => row);
const column = (field, ...args) => rowsOf(...args).map((row) => row[field]);
const row = (fields) => ({ id: null, name: null, year: null, rating: null, date: null, seen: false, ...fields });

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
      { id: 'tt9200001', rating: 4, date: '2024-01-02', seen: true },
    ],
    [
      'imdb-list',
      '"position","const","created","modified","description","Title","Title type","Directors","You rated","IMDb Rating","Runtime (mins)","Year","Genres","Num. Votes","Release Date (month/day/year)","URL"\n' +
        '"1","tt9200001","Thu Mar  1 23:14:50 2012","","","Night Ferry","Feature Film","A. Vale","3","7.1","99","1999","drama","12","1999-03-01","http://www.imdb.com/title/tt9200001/"',
      { id: 'tt9200001', rating: 3, date: '2012-03-01', seen: true },
    ],
    [
      'letterboxd-ratings',
      'Date,Name,Year,Letterboxd URI,Rating\n2024-01-02,Night Ferry,1999,https://boxd.it/tt12,0.5',
      { rating: 1, date: '2024-01-02', seen: true },
    ],
    [
      'letterboxd-diary',
      'Date,Name,Year,Letterboxd URI,Rating,Rewatch,Tags,Watched Date\n2024-01-09,Night Ferry,1999,https://boxd.it/a,4.5,,,2024-01-02',
      { rating: 9, date: '2024-01-02', seen: true },
    ],
    [
      'letterboxd-list',
      'Letterboxd list export v7\nDate,Name,Tags,URL,Description\n2024-01-02,Boats,,https://boxd.it/b,"Two\n\nparagraphs"\n\n' +
        'Position,Name,Year,URL,Description\n1,Night Ferry,1999,https://boxd.it/a,',
      {},
    ],
    ['sheet', 'Film,Release year,My rating\nNight Ferry,1999,7', { rating: 7, seen: true }],
    ['sheet', 'Title\nNight Ferry (1999)', {}],
    ['sheet', 'id,title,year\n17,Night Ferry,1999', {}],
  ])('%s is recognised and read', (layout, text, expected) => {
    expect(read(text).layout).toBe(layout);
    expect(rowsOf(text)).toEqual([row({ ...FERRY, ...expected })]);
  });

  test('an id may be bare, a link, in capitals, or stripped to digits by a spreadsheet', () => {
    const text = 'IMDb ID\ntt0000042\nhttps://m.imdb.com/title/tt0000042/?ref_=a\nTT0000042\n42';
    expect(column('id', text)).toEqual(Array(4).fill('tt0000042'));
  });

  test('lines without a title and columns without a meaning are reported', () => {
    expect(read('Title,Year,Mood\nSalt,2001,\n,4002,sum')).toMatchObject({
      skippedLines: [3],
      unreadColumns: ['Mood'],
    });
  });
});

describe('what was seen', () => {
  test('in an IMDb list it is what was rated, and in the watchlist it is nothing', () => {
    expect(column('seen', IMDB_LIST)).toEqual([false, true]);
    expect(column('seen', IMDB_LIST, {}, 'everyone-should-have-seen.csv')).toEqual([false, true]);
    expect(column('date', IMDB_LIST)).toEqual(['2024-01-02', '2024-05-06']);
    expect(column('seen', IMDB_LIST, {}, 'WATCHLIST.csv')).toEqual([false, false]);
  });

  test("Letterboxd's watched films and watchlist are told apart by name, or else by the flag", () => {
    expect(column('seen', FILMS, {}, 'watched (1).csv')).toEqual([true]);
    expect(column('seen', FILMS, {}, 'watchlist-sam-2024.csv')).toEqual([false]);
    expect(column('seen', FILMS, {}, 'not_watched.csv')).toEqual([false]);
    expect(column('seen', FILMS, { name: 'My watchlist' })).toEqual([false]);
    expect(column('seen', FILMS, { seen: 'no' }, 'watched.csv')).toEqual([false]);
    expect(() => read(FILMS)).toThrow(/same columns.*--seen yes or --seen no/);
  });

  test('a "Watched" column may hold answers or days', () => {
    expect(column('seen', 'Title,Watched\nA,Yes\nB,no\nC,')).toEqual([true, false, false]);
    expect(rowsOf('Title,Watched\nA,2024-01-02\nB,')).toEqual([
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
  )('%s change nothing', (_, text) => {
    expect(rowsOf(text)).toEqual(expected);
  });

  test('quotation marks inside a name, and commas in a sheet of one column, are part of the name', () => {
    expect(column('name', 'Title\n"Red" Cole\nSalt, Iron')).toEqual(['"Red" Cole', 'Salt, Iron']);
  });

  test('text in another encoding is refused until the encoding is named', () => {
    const bytes = Buffer.from('Title\nC\x9cur d\x92\xe9t\xe9', 'latin1');
    expect(() => read(bytes)).toThrow(/cannot be read as "utf-8".*--encoding/);
    expect(column('name', bytes, { encoding: 'windows-1252' })).toEqual(['Cœur d’été']);
    expect(rowsOf(Buffer.from(`\uFEFF${clean}`, 'utf16le'), { encoding: 'utf-16le' })).toEqual(expected);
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
  ])('%s is the last of January', (text) => {
    expect(dates([text])).toEqual(['2024-01-31']);
  });

  test('one clear date settles the order of the others', () => {
    expect(dates(['01/02/2024', '13/02/2024'])).toEqual(['2024-02-01', '2024-02-13']);
    expect(dates(['01/02/2024', '02/13/2024'])).toEqual(['2024-01-02', '2024-02-13']);
  });

  test('an order that nothing settles is asked for', () => {
    expect(() => dates(['01/02/2024'])).toThrow(/Line 2 has "01\/02\/2024".*--date-order/);
    expect(dates(['01/02/03'], { dateOrder: 'mdy' })).toEqual(['2003-01-02']);
    expect(dates(['01/02/03'], { dateOrder: 'ymd' })).toEqual(['2001-02-03']);
  });

  test('dates in both orders, and days that do not exist, are refused', () => {
    expect(() => dates(['13/02/2024', '02/13/2024'])).toThrow(/Line 3 .* line 2/);
    expect(() => dates(['2023-02-29'])).toThrow(/Line 2 has "2023-02-29" under "Date", which is not a date/);
  });
});

describe('ratings', () => {
  test('a cell or a heading may say what it is out of', () => {
    expect(column('rating', 'Title,Rating\nA,3.5/5\nB,70%\nC,★★★½\nD,7 out of 10')).toEqual([7, 7, 7, 7]);
    expect(column('rating', 'Title,Rating (1-5)\nA,3½')).toEqual([7]);
    expect(column('rating', 'Title,Rating10\nA,3')).toEqual([3]);
  });

  test('a scale that nothing settles is asked for', () => {
    expect(() => read('Title,Rating\nA,4')).toThrow(/out of 5 or of 10.*--scale/);
    expect(() => read('Title,My rating 2025\nA,4')).toThrow(/out of 5 or of 10.*--scale/);
    expect(() => read('Title,Rating\nA,85')).toThrow(/Line 2 has "85".*--scale/);
    expect(column('rating', 'Title,Rating\nA,4', { scale: 5 })).toEqual([8]);
    expect(column('rating', 'Title,Rating\nA,85', { scale: 100 })).toEqual([8.5]);
  });
});

test.each([
  ['an empty file', ' \n', /is empty/],
  ['a header alone', 'Title,Year\n', /no row under it/],
  ['a file of something else', 'a,b\n1,2', /no header that names its titles/],
  ['a ZIP', 'PK\x03\x04', /Unpack it/],
  ['a list of people', 'Position,Const,Name\n1,nm0000001,Sam', /Line 2 .* a person/],
  ['an unclosed quotation mark', 'Title,Year\nA,1999\n"B,2000\nC,2001', /after line 2 is never closed/],
  ['an unquoted decimal comma', 'Title,Rating\nA,7,5', /Line 2 has more cells/],
  ['a word for a rating', 'Title,Rating\n"A\nB",good', /Line 2 has "good" under "Rating"/],
  ['a sheet of other ids', 'id,rating\n300,7', /Line 2 has "300" under "id", which is not an IMDb id/],
  ['a word for a year', 'Title,Year\nA,soon', /Line 2 has "soon" under "Year"/],
  ['an endless line', `Title\n${','.repeat(1_000_001)}`, /Line 2 is over a million/],
  ['a file of endless lines', 'A\n'.repeat(1_000_001), /over a million lines/],
  ['a file past 50 MB', Buffer.alloc(50_000_001), /larger than 50 MB/],
])('%s is refused with its cause', (_, text, message) => {
  expect(() => read(text)).toThrow(message);
});
