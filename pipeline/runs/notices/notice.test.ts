import { expect, test } from 'vitest';
import { noticesOf } from './notice.ts';

const good = (only) => ({ state: 'unchanged', only });
const failed = (only) => ({ state: 'failed', only });
const partial = (source, only) => ({ state: 'partial', staleSources: [source], only });
const killed = { state: 'interrupted' };

function tell(runs, minutesApart = 24 * 60, trigger = 'schedule') {
  const history = runs.map((run, id) => {
    const startedAt = new Date(id * minutesApart * 60_000).toISOString();
    return { id, action: 'build', trigger, staleSources: [], summary: '', startedAt, ...run };
  });
  const notices = noticesOf(history);
  return history.map(({ id }) => notices.get(id));
}
const eventsOf = (...args) =>
  tell(...args)
    .map((notice) => notice?.event ?? '-')
    .join(' ');

test.each([
  ['- failed failed recovered -', [good(), failed(), failed(), good(), good()]],
  ['partial - recovered', [partial('awards'), good(['prices']), good(['awards'])]],
  ['failed - recovered', [failed(['imdb', 'awards']), good(['awards']), good()]],
  ['failed partial recovered', [failed(), partial('awards'), good()]],
  ['failed - recovered', [failed(), { state: 'cancelled' }, good()]],
  ['- -', [killed, good()]],
  ['- failed recovered', [killed, killed, good()]],
])('nightly runs give "%s"', (events, runs) => {
  expect(eventsOf(runs)).toBe(events);
});

test('a schedule that keeps failing is told of once an hour, and a build that someone asked for each time', () => {
  const runs = Array(5).fill(partial('awards', ['awards']));
  expect(eventsOf(runs, 20)).toBe('partial - - partial -');
  expect(eventsOf(runs.slice(3), 20, 'command')).toBe('partial partial');
});

test("a source's text cannot call a Slack channel", () => {
  expect(tell([{ ...failed(), summary: '<!channel> & co' }])[0].text).toMatch(/&lt;!channel&gt; &amp; co$/);
});
