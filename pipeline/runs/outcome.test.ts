import { expect, test } from 'vitest';
import { outcomeOf } from './outcome.ts';

const publish = { name: 'publish', state: 'unchanged', summary: 'nothing changed since build a' };
const draft = (state) => ({ name: 'model:awards', optional: true, state });

test.each([
  ['unchanged', 'No new catalogue: nothing changed since build a.'],
  ['done', '1 draft built; the catalogue stays as it was.'],
  ['failed', 'No new catalogue: nothing changed since build a. Left out, having failed: model:awards.'],
])('with the same catalogue and a draft that is %s, a run says "%s"', (state, summary) => {
  const outcome = outcomeOf({ action: 'build', buildBefore: 'a' }, [publish, draft(state)], { id: 'a' });
  expect(outcome).toEqual({ state: 'unchanged', summary });
});

test.each([
  ['nothing changed since build a', '1 source loaded and 1 draft built; the catalogue stays as it was.'],
  [
    'held back, since build b was rolled back',
    '1 source loaded and 1 draft built; the catalogue is held back, since build b was rolled back.',
  ],
])('a run that loaded a source tells of it when the publish says "%s"', (said, summary) => {
  const steps = [{ name: 'load:awards', state: 'done' }, { ...publish, summary: said }, draft('done')];
  expect(outcomeOf({ action: 'build', buildBefore: 'a' }, steps, { id: 'a' }).summary).toBe(summary);
});
