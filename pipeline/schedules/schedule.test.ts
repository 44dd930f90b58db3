import { expect, test } from 'vitest';
import { whyNotASchedule } from '../cron.ts';
import { latestTime, schedulesOf } from './schedule.ts';

test.each([
  ['2030-05-10T13:59:59.999Z', '2030-05-09T14:00:00.000Z'],
  ['2030-05-10T14:00:00.000Z', '2030-05-10T14:00:00.000Z'],
  ['2030-05-10T14:00:00.500Z', '2030-05-10T14:00:00.000Z'],
])('at %s the latest time of the default schedule is %s', (now, time) => {
  expect(latestTime(schedulesOf([])[0], new Date(now)).toISOString()).toBe(time);
});

test.each(['', 'nightly', '61 * * * *', '0 0 30 2 *', '2031-01-01T00:00:00'])('"%s" is no schedule', (expression) => {
  expect(whyNotASchedule(expression)).toEqual(expect.any(String));
});

test('the main schedule fetches every source that has none of its own', () => {
  const contracts = [
    { name: 'title.basics', builtIn: true },
    { name: 'awards' },
    { name: 'prices', schedule: '@hourly' },
  ];
  expect(schedulesOf(contracts, '0 4 * * *')).toEqual([
    { name: 'imdb', cron: '0 4 * * *', sources: ['imdb', 'awards'] },
    { name: 'prices', cron: '@hourly', sources: ['prices'] },
  ]);
});
