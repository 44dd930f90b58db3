import { expect, test } from 'vitest';
import { outcomeOf } from './outcome.ts';

const unchanged = { summary: 'nothing changed since build a' };
const draft = (state) => ({ name: 'model:awards', kind: 'model', optional: true, state });
const outcomeAfter = (steps, publish) =>
  outcomeOf({ action: 'build', buildBefore: 'a' }, { steps, results: new Map([['publish', publish]]) }, { id: 'a' });

test.each([
  ['unchanged', 'No new catalogue: nothing changed since build a.'],
  ['done', '1 draft built; the catalogue stays as it was.'],
  ['failed', 'No new catalogue: nothing changed since build a. Left out, having failed: model:awards.'],
])('with the same catalogue and a draft that is %s, a run says "%s"', (state, summary) => {
  expect(outcomeAfter([draft(state)], unchanged)).toMatchObject({ state: 'unchanged', summary });
});

test.each([
  [unchanged, '1 source loaded and 1 draft built; the catalogue stays as it was.'],
  [
    { summary: 'held back, since build b was rolled back', isHeldBack: true },
    '1 source loaded and 1 draft built; the catalogue is held back, since build b was rolled back.',
  ],
])('a run that loaded a source tells of it when the publish gives %j', (publish, summary) => {
  expect(outcomeAfter([{ kind: 'load', state: 'done' }, draft('done')], publish).summary).toBe(summary);
});
