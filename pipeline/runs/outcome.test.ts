import { expect, test } from 'vitest';
import { outcomeOf } from './outcome.ts';

const publish = { name: 'publish', state: 'unchanged', summary: 'nothing changed since build a' };
const draft = (state) => ({ name: 'model:awards', optional: true, state });

test.each([
  ['unchanged', 'No new catalogue: nothing changed since build a.'],
  ['done', 'Built 1 draft; the catalogue stays as it was.'],
  ['failed', 'No new catalogue: nothing changed since build a. Left out, having failed: model:awards.'],
])('with the same catalogue and a draft that is %s, a run says "%s"', (state, summary) => {
  const outcome = outcomeOf({ action: 'build', buildBefore: 'a' }, [publish, draft(state)], { id: 'a' });
  expect(outcome).toEqual({ state: 'unchanged', summary });
});
