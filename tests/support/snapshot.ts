import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { formatId } from '../../core/ids.ts';

const line = (fields) => `${fields.map((field) => field ?? '\\N').join('\t')}\n`;
const tt = (key) => formatId('title', key);
const nm = (key) => formatId('person', key);

/**
 * IMDb's four files, by name, from rows such as `{ id: 1, name: 'A', votes: 9 }` (titles), `{ id: 1, name: 'B' }`
 * (people) and `{ title: 1, person: 1, role: 'director' }` (credits).
 */
export function snapshotFiles({ titles, people, credits }) {
  const billed = new Map();
  const nextBilling = (title) => billed.set(title, (billed.get(title) ?? 0) + 1).get(title);
  const file = (header, rows) => [header.split(' '), ...rows].map(line).join('');
  return {
    'title.basics.tsv': file(
      'tconst titleType primaryTitle originalTitle isAdult startYear endYear runtimeMinutes genres',
      titles.map(
        ({
          id,
          kind = 'movie',
          name = `Title ${id}`,
          originalName = name,
          year = 2000,
          runtime = 90,
          genres = 'Drama',
        }) => [tt(id), kind, name, originalName, 0, year, null, runtime, genres],
      ),
    ),
    'name.basics.tsv': file(
      'nconst primaryName birthYear deathYear primaryProfession knownForTitles',
      people.map(({ id, name = `Person ${id}`, birthYear }) => [nm(id), name, birthYear, null, null, null]),
    ),
    'title.principals.tsv': file(
      'tconst ordering nconst category job characters',
      credits.map(({ title, person, role = 'actor', characters }) => [
        tt(title),
        nextBilling(title),
        nm(person),
        role,
        null,
        characters && JSON.stringify(characters),
      ]),
    ),
    'title.ratings.tsv': file(
      'tconst averageRating numVotes',
      titles.filter(({ votes }) => votes).map(({ id, rating = 7, votes }) => [tt(id), rating.toFixed(1), votes]),
    ),
  };
}

export async function writeSnapshot(folder, rows) {
  await mkdir(folder, { recursive: true });
  for (const [name, text] of Object.entries(snapshotFiles(rows))) await writeFile(join(folder, name), text);
  return folder;
}
