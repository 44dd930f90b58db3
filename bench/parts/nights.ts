import type { RunWithSteps } from '../../pipeline/runs/run.ts';
import { millisecondsOf } from '../measure.ts';
import { changeRatings } from '../new-ratings.ts';
import { show } from '../report.ts';
import type { Rig } from '../rig.ts';

export async function timeNights(rig: Rig): Promise<void> {
  show('A night when nothing changed', 's', (await millisecondsOf(() => rig.run('build').output)) / 1000, 2);

  await changeRatings(rig);
  const { output } = rig.run('build', '--json');
  show('A night when only the ratings changed', 's', (await millisecondsOf(() => output)) / 1000);
  const scanned = (JSON.parse(await output) as RunWithSteps).steps.filter(
    ({ name, state }) => name.startsWith('load:') && state === 'done',
  );
  if (!scanned.some(({ name }) => name === 'load:title.ratings')) throw new Error('The new ratings were not loaded.');
  show('  other dumps scanned', '', scanned.length - 1, 0);
}
