import fc from 'fast-check';
import { expect, test } from 'vitest';
import { streakOn } from './days.ts';
import { goBack, isSolved, newGame, play, trailOf } from './game.ts';
import { sceneInPlay } from './game-scene.ts';
import { hintFrom } from './hint.ts';
import { resultToPaste, verdictOn } from './result.ts';

const person = (key) => ({ type: 'person', id: `nm${key}`, name: `Person ${key}` });
const title = (key) => ({ type: 'title', id: `tt${key}`, name: `The Vault ${key}`, kind: 'movie', year: 1984 });
const credit = (titleKey, personId) => ({ titleId: `tt${titleKey}`, personId });

const START = newGame({ from: person(0), to: person(99), par: 2 });
const lookInto = (game, key) => ({ ...game, title: { node: title(key), edge: credit(key, game.at) } });
const move = (game, titleKey, personKey, left) =>
  play(lookInto(game, titleKey), { node: person(personKey), edge: credit(titleKey, `nm${personKey}`) }, left);

test('a dead end leaves the route, but counts, and the pasted result names nothing on the way', () => {
  const astray = move(move(START, 1, 1, 2), 2, 2, 3);
  const game = move(move(goBack(astray, 'nm0'), 3, 3, 1), 4, 99, 0);
  expect(isSolved(game)).toBe(true);
  expect(trailOf(game).map(({ id }) => id)).toEqual(['nm0', 'tt3', 'nm3', 'tt4', 'nm99']);
  expect(verdictOn(game)).toBe('2 over par');
  expect(resultToPaste({ ...game, hints: ['nm0'] }, 'http://films.test', { day: '2026-03-14', streak: 3 })).toBe(
    [
      'MoviesGraph · 14 Mar 2026',
      'Person 0 → Person 99',
      '🎬🟨🟥🟩🟩⭐',
      'Solved in 4 moves · par 2 · 1 hint · 3 days in a row',
      'http://films.test/play?from=nm0&to=nm99',
    ].join('\n'),
  );
});

test('choosing someone who was reached before goes back to them, for nothing', () => {
  const game = move(move(move(START, 1, 1, 1), 2, 2, 2), 3, 1, 1);
  expect(game).toMatchObject({ at: 'nm1', title: null, moves: { length: 2 } });
});

test('a hint gives a clue, then the name, or says that the title leads nowhere', () => {
  const routes = { degrees: 2, paths: [['nm0', 'tt3']], nodes: [title(3)] };
  expect(hintFrom({ ...START, hints: ['nm0'] }, routes).words).toBe('Look for a film from 1984 that begins with “V”.');
  expect(hintFrom({ ...START, hints: ['nm0', 'nm0'] }, routes)).toEqual({ words: 'Try The Vault 3.', isLast: true });
  const back = { degrees: 3, paths: [['tt1', 'nm0']], nodes: [person(0)] };
  expect(hintFrom(lookInto(START, 1), back).words).toMatch(/^Nobody here is any closer/);
});

test.each([
  [['2026-02-27', '2026-02-28', '2026-03-01'], 3],
  [['2026-02-27', '2026-02-28'], 2],
  [['2026-02-27', '2026-03-01'], 1],
  [['2026-02-26', '2026-02-27'], 0],
])('on 1 March, solving %j is a streak of %i', (days, streak) => {
  expect(streakOn('2026-03-01', days)).toBe(streak);
});

test('however a game wanders, everyone reached is drawn, and no two nodes overlap', () => {
  const turns = fc.array(fc.tuple(fc.nat(12), fc.nat(12)), { maxLength: 20, size: 'max' });
  const fan = (keys, personId) => keys.map((key) => ({ node: title(key), edge: credit(key, personId) }));
  const property = fc.property(turns, (played) => {
    const game = played.reduce((before, [titleKey, personKey]) => move(before, titleKey, personKey, 2), START);
    const { nodes } = sceneInPlay(game, fan([1, 21, 22, 23, 24, 25, 26], game.at), fan([31, 32, 33], 'nm99'));
    expect(game.moves.filter(({ person }) => !nodes.has(person.node.id))).toEqual([]);
    const points = [...nodes.values()];
    const gaps = points.flatMap((a, at) => points.slice(at + 1).map((b) => Math.hypot(a.x - b.x, a.y - b.y)));
    expect(Math.min(...gaps)).toBeGreaterThan(84);
  });
  fc.assert(property, { seed: 1999, numRuns: 200 });
});
