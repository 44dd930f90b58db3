import { expect, test } from 'vitest';
import { credit, nm, person, title, tt } from '../../../tests/explorer/sample-scenes.ts';
import { narrator } from './sentence.ts';

const narrate = narrator({
  nodes: [title(1), title(2), person(1), person(2), person(3), person(4)],
  edges: [
    credit(1, 1, { characters: ['Ann'] }),
    credit(1, 2),
    credit(2, 4),
    credit(2, 2, { roles: ['director'] }),
    credit(2, 3, { roles: ['casting_director'] }),
  ],
});

test.each([
  [[nm(1), tt(1), nm(2), tt(2)], 'Person 1 played Ann in Title 1 with Person 2, who directed Title 2.'],
  [[tt(1), nm(2), tt(2), nm(3)], 'Title 1 features Person 2, who directed Title 2, which credits Person 3.'],
  [[tt(2), nm(2), tt(1)], 'Title 2 was directed by Person 2, who acted in Title 1.'],
  [[nm(3), tt(2), nm(2)], 'Person 3 is credited as casting director on Title 2, directed by Person 2.'],
  [[nm(2), tt(2), nm(4)], 'Person 2 directed Title 2, which features Person 4.'],
])('%j reads as a sentence', (path, sentence) => {
  expect(
    narrate(path)
      .map((part) => (typeof part === 'string' ? part : part.name))
      .join(''),
  ).toBe(sentence);
});
