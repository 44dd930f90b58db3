import { expect, test } from 'vitest';
import { Ranking } from './ranking.ts';

const person = (id, key, fame) => ({ type: 'person', id, fame, variant: 'primary', name: key, key });

test('a name that is being typed from its start beats a somewhat better-known one that has the words the other way round', () => {
  const names = [person(1, 'prewitt otto', 1000), person(2, 'otto prewitt', 100)];
  const ranking = new Ranking('otto pre', [{ words: ['otto', 'pre'] }], names);
  expect(ranking.firstPage(10).map(({ name }) => name.id)).toEqual([2, 1]);
});
