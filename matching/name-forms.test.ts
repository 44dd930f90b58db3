import { expect, test } from 'vitest';
import { formsOf } from './name-forms.ts';

test('a name of very many words is only looked for whole', () => {
  expect(formsOf('salt: and iron at sea').length).toBeGreaterThan(1);
  for (const name of ['b '.repeat(170), 'b: '.repeat(120)]) expect(formsOf(name)).toMatchObject([{ part: 'whole' }]);
});
