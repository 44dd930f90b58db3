import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createPipeline } from './harness.ts';

const TITLES = 40;
const PEOPLE = 30;

const sample = (arbitrary, count) => fc.sample(arbitrary, { numRuns: count, seed: 7, unbiased: true });
const once = (values) => [...new Set(values)];

// Dense enough for many repeated pairs, and with credits of titles and people that are not listed.
const titles = sample(fc.constantFrom(null, 5, 900), TITLES).map((votes, at) => ({
  id: at + 1,
  name: `T${at}`,
  votes,
}));
const people = Array.from({ length: PEOPLE }, (_, at) => ({ id: at + 1, name: at % 7 === 0 ? null : `P${at}` }));
const rows = sample(
  fc.record({
    title: fc.integer({ min: 3, max: TITLES + 2 }),
    person: fc.integer({ min: 3, max: PEOPLE + 2 }),
    role: fc.constantFrom('actor', 'actress', 'director'),
    characters: fc.option(fc.shuffledSubarray(['Ann', 'Bo', 'Cy'], { minLength: 1 })),
  }),
  900,
);

test('the marts of a random snapshot are what a plain reading of its rows gives', async () => {
  const rowsOf = (title) => rows.filter((row) => row.title === title.id);
  const named = people.filter(({ name }) => name);
  const credits = titles.flatMap((title) =>
    named.flatMap((person) => {
      const own = rowsOf(title).filter((row) => row.person === person.id);
      const roles = once(own.map(({ role }) => role));
      const characters = once(own.flatMap((row) => row.characters ?? []));
      const billing = rowsOf(title).indexOf(own[0]) + 1;
      return own.length > 0 ? [{ title_id: title.id, person_id: person.id, roles, characters, billing }] : [];
    }),
  );
  const byFame = titles.toSorted((a, b) => b.votes - a.votes || rowsOf(b).length - rowsOf(a).length);
  const careers = named.flatMap(({ id }) => {
    const own = byFame.filter((title) => credits.some((it) => it.title_id === title.id && it.person_id === id));
    const votes = own.reduce((sum, title) => sum + title.votes, 0);
    return own.length > 0 ? [{ id, known_for: own[0].name, votes, degree: own.length }] : [];
  });

  const pipeline = await createPipeline();
  await pipeline.setSnapshot({ titles, people, credits: rows });
  const { results } = await pipeline.build();
  expect(results['model:silver_merged_credits'].counts.rows).toBeGreaterThan(50);
  expect(await pipeline.query('table imdb.credits order by 1, 2')).toEqual(credits);
  expect(await pipeline.query('select id, known_for, votes, degree from imdb.people order by id')).toEqual(careers);
  expect(await pipeline.query('select id, degree from imdb.titles order by id')).toEqual(
    titles.map(({ id }) => ({ id, degree: credits.filter(({ title_id }) => title_id === id).length })),
  );
});
