import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

function readRows(name: string) {
  const lines = readFileSync(new URL(`./${name}.tsv`, import.meta.url), 'utf8')
    .trimEnd()
    .split('\n');
  return lines.slice(1).map((line) => line.split('\t'));
}

const isEpisode = ([, kind]) => kind === 'tvEpisode';
const ids = [...readRows('title.basics'), ...readRows('name.basics')]
  .filter((row) => !isEpisode(row))
  .map(([id]) => id);
const credits = readRows('title.principals').map(([title, , person]) => [title, person]);

test('each title and person is listed once, and every credit names listed ones', () => {
  expect([...new Set(credits.flat())].sort()).toEqual(ids.toSorted());
});

test('every local title is of a listed title', () => {
  expect(ids).toEqual(expect.arrayContaining(readRows('title.akas').map(([id]) => id)));
});

test('every episode has a name, and is of a listed title', () => {
  const episodes = readRows('title.episode');
  expect(episodes.map(([id]) => id)).toEqual(
    readRows('title.basics')
      .filter(isEpisode)
      .map(([id]) => id),
  );
  expect(ids).toEqual(expect.arrayContaining(episodes.map(([, series]) => series)));
});

test('every title and person can be reached from The Matrix', () => {
  const reached = new Set(['tt0133093']);
  for (const id of reached) {
    for (const end of credits.filter((ends) => ends.includes(id)).flat()) reached.add(end);
  }
  expect(ids.filter((id) => !reached.has(id))).toEqual([]);
  expect(reached.size).toBeGreaterThan(1000);
});
