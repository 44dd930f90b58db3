import { execFileSync } from 'node:child_process';
import { readFile, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { AWKWARD } from '../support/workspace.ts';
import { films, scanned, useSite } from './site.ts';

const site = useSite();
const mapFiles = (files, change) => Object.fromEntries(Object.entries(files).map(([name, text]) => change(name, text)));

describe('the awkward snapshot', () => {
  test('accounts for every row, and sets the bad ones aside with file, line and reason', async () => {
    const results = await site.ingest(AWKWARD);
    const counts = (source) => Object.values(results[`load:${source}`].counts);
    // Read, loaded, out of scope, rejected; then duplicates and rows of unlisted titles.
    expect(counts('title.basics')).toEqual([32, 25, 2, 5, 1, 0]);
    expect(counts('title.principals')).toEqual([18, 14, 4, 0, 0, 1]);
    expect(counts('name.basics')).toEqual([8, 7, 1, 0, 0, 0]);
    expect(counts('title.ratings')).toEqual([6, 5, 1, 0, 0, 1]);
    expect((await site.rejects()).map(({ file, line, reason }) => `${file}:${line} ${reason}`)).toEqual([
      'title.basics.tsv:5 duplicate: an earlier row has the same tconst',
      'title.basics.tsv:30 startYear is not a whole number that fits 32 bits: "soon"',
      'title.basics.tsv:31 has 3 fields where the header has 9',
      'title.basics.tsv:32 tconst is not an id such as tt0133093: "xx9100027"',
      'title.basics.tsv:33 primaryTitle is not valid UTF-8 text, or holds a NUL: "Bad \ufffd Byte"',
    ]);
  });

  test('is staged character for character', async () => {
    await site.ingest(AWKWARD);
    const titles = new Map((await site.staged('title_basics')).map((title) => [title.tconst, title]));
    expect(
      [9100001, 9100002, 9100004, 9100019, 9100021, 42, 12345670].map((id) => titles.get(id).primary_title),
    ).toEqual(['"Hold On" Teacher', '"Never Closed', 'Turn Left\\', '=1+1', 'null', 'Q', 'Eight Digits']);
    expect(titles.get(9100003).genres).toBeNull();
    expect(titles.get(9100005)).toMatchObject({ start_year: 2115, runtime_minutes: 3692080, genres: ['Drama'] });
    expect(titles.get(9100006).primary_title).toHaveLength(3999);
    const [first] = await site.staged('title_principals where tconst = 9100001 and ordering = 1', 'characters::text[]');
    expect(first.characters).toEqual(['Ann "Red" Cole', 'Narrator']);
  });
});

describe('a folder', () => {
  const clean = films(3);
  const eachLine = (change) => (name, text) => [name, text.replace(/^.+$/gm, change)];

  test.each([
    ['gzipped', (name, text) => [`${name}.gz`, gzipSync(text)]],
    ['unzipped but still named .gz', (name, text) => [`${name}.gz`, text]],
    ['unzipped into folders of their names', (name, text) => [`${name}/${name}`, text]],
    ['unzipped as data.tsv', (name, text) => [`${name}/data.tsv`, text]],
    ['saved with a byte-order mark and CRLF', (name, text) => [name, `\ufeff${text.replaceAll('\n', '\r\n')}`]],
    ['full of blank lines', (name, text) => [name, `\n${text.replaceAll('\n', '\n\n \t\n')}`]],
    ['without a final newline', (name, text) => [name, text.trimEnd()]],
    ['in another column order', eachLine((line) => line.split('\t').reverse().join('\t'))],
    ['given one more column', eachLine((line) => `extra\t${line}`)],
  ])('gives the same rows when its files are %s', async (_, change) => {
    const read = async (files) => {
      const results = await site.ingest(await site.writeFolder(files));
      const sources = ['title.basics', 'title.principals', 'name.basics', 'title.ratings'];
      return Promise.all(
        sources.map(async (name) => [results[`load:${name}`].counts, (await site.load(name)).checksum]),
      );
    };
    expect(await read(mapFiles(clean, change))).toEqual(await read(clean));
  });

  test('names what is missing', async () => {
    const { 'title.ratings.tsv': _, ...rest } = clean;
    await expect(site.ingest(await site.writeFolder(rest))).rejects.toThrow(/there is no title.ratings.tsv.gz or/);
    await expect(site.ingest(join(site.folder, 'nowhere'))).rejects.toThrow(/nowhere does not exist/);
  });

  test('is read from the newer of a gzipped and an unzipped copy', async () => {
    const folder = await site.writeFolder({ ...clean, 'title.basics.tsv.gz': gzipSync(films(5)['title.basics.tsv']) });
    await utimes(join(folder, 'title.basics.tsv'), 1000, 1000);
    await site.ingest(folder);
    expect(await site.staged('title_basics')).toHaveLength(5);
  });

  test('is noticed when a file changes but keeps its size and modification time', async () => {
    const path = join(await site.writeFolder(clean), 'title.basics.tsv');
    await utimes(path, 1000, 1000);
    await site.ingest(join(path, '..'));
    await writeFile(path, (await readFile(path, 'utf8')).replace('Title 1', 'Other 1'));
    await utimes(path, 1000, 1000);
    expect(scanned(await site.ingest(join(path, '..')))).toEqual(['title.basics']);
  });
});

describe('a later run', () => {
  test('scans nothing when the same files are in another folder', async () => {
    await site.ingest(await site.writeFolder(films(3)));
    expect(scanned(await site.ingest(await site.writeFolder(films(3), 'copy')))).toEqual([]);
  });

  test('scans only the ratings when only they changed', async () => {
    await site.ingest(await site.writeFolder(films(3)));
    const results = await site.ingest(await site.writeFolder(films(3, (title) => ({ ...title, votes: 11 }))));
    expect(scanned(results)).toEqual(['title.ratings']);
    expect(await site.staged('title_ratings', 'num_votes')).toEqual(Array(3).fill({ num_votes: 11 }));
  });

  test('scans unchanged files again when a new title brings their rows into scope', async () => {
    await site.ingest(await site.writeFolder({ ...films(4), 'title.basics.tsv': films(3)['title.basics.tsv'] }));
    await site.ingest(await site.writeFolder(films(4)));
    expect(await site.staged('name_basics')).toHaveLength(4);
  });

  test('keeps the checksum when only rows out of scope changed', async () => {
    const withEpisodes = (count) => films(count, (title) => ({ ...title, kind: title.id > 2 ? 'tvEpisode' : 'movie' }));
    await site.ingest(await site.writeFolder(withEpisodes(3)));
    const { checksum } = await site.load('title.basics');
    await site.ingest(await site.writeFolder(withEpisodes(4)));
    expect(await site.load('title.basics')).toMatchObject({ checksum, counts: { read: 4 } });
  });

  test('loads a table again that was emptied, as a crash of PostgreSQL does, without scanning its parents', async () => {
    const folder = await site.writeFolder(films(3));
    await site.ingest(folder);
    await site.database.query('truncate staging.name_basics');
    expect(await site.load('name.basics')).toBeNull();
    expect(scanned(await site.ingest(folder))).toEqual(['name.basics']);
    expect(await site.staged('name_basics')).toHaveLength(3);
  });
});

describe('the scope', () => {
  test('follows the config', async () => {
    const settings = { scope: { kinds: 'all', roles: ['composer'], adult: true } };
    await site.ingest(AWKWARD, { settings });
    expect(await site.staged('title_basics')).toHaveLength(27);
    expect(await site.staged('name_basics', 'primary_name')).toEqual([{ primary_name: 'Never Credited' }]);
  });

  test('takes local titles by region or by language, and only when asked', async () => {
    const akas = [
      'titleId ordering title region language types attributes isOriginalTitle',
      'tt0000001 1 Uno IT \\N imdbDisplay\x02dvd \\N 0',
      'tt0000001 2 Un CA fr \\N \\N 0',
      'tt0000001 3 Eins DE \\N \\N \\N 0',
      'tt0000001 4 One \\N \\N original \\N 1',
      'tt0000009 1 Nove IT \\N \\N \\N 0',
    ];
    const folder = await site.writeFolder({ ...films(2), 'title.akas.tsv': akas.join('\n').replaceAll(' ', '\t') });
    expect(await site.ingest(folder)).not.toHaveProperty(['fetch:title.akas']);
    const results = await site.ingest(folder, { settings: { localTitles: { regions: ['it'], languages: ['FR'] } } });
    expect(scanned(results)).toEqual(['title.akas']);
    expect(await site.staged('title_akas', 'ordering, title, types')).toEqual([
      { ordering: 1, title: 'Uno', types: ['imdbDisplay', 'dvd'] },
      { ordering: 2, title: 'Un', types: null },
    ]);
    await site.ingest(folder);
    expect(await site.staged('title_akas')).toEqual([]);
  });
});

describe('a load that is cut off', () => {
  async function cutOff(options) {
    await site.ingest(await site.writeFolder(films(3)));
    const folder = await site.writeFolder(films(60_000));
    const failure = await site.ingest(folder, { only: /title.basics/, ...options }).catch((error) => error);
    expect(await site.staged('title_basics')).toHaveLength(3);
    return failure;
  }

  test('by a cancel leaves staging as it was', async () => {
    const cancel = new AbortController();
    const onProgress = ({ done }) => done > 1e6 && cancel.abort(new Error('Cancelled.'));
    expect((await cutOff({ signal: cancel.signal, onProgress })).message).toBe('Cancelled.');
  });

  test('by a lost connection fails, and leaves staging as it was', async () => {
    // In another process, so that the scan stands still until its connection has gone.
    const script = `const pool = new (require('pg').Pool)({ connectionString: process.argv[1] });
      pool.query(process.argv[2]).then(() => pool.end())`;
    const sql = `select pg_terminate_backend(pid, 5000) from pg_locks join pg_database on database = pg_database.oid
      where datname = current_database() and relation = 'staging.title_basics'::regclass`;
    const endCopy = () => execFileSync(process.execPath, ['-e', script, site.database.superuserUrl, sql]);
    const { message } = await cutOff({ onProgress: ({ done }) => done > 2e6 && endCopy() });
    expect(message).toMatch(/terminat|EPIPE|ECONNRESET/i);
  });
});

test('the demo has local titles for a config that asks', async () => {
  const results = await site.ingest('demo', { settings: { localTitles: { regions: ['IT'] } } });
  expect(results['load:title.akas'].counts).toMatchObject({ loaded: 36, rejected: 0 });
  expect(await site.staged('title_akas', 'title_id, title')).toContainEqual({ title_id: 68646, title: 'Il padrino' });
});
