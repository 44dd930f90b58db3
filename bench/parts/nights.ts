import { setTimeout as sleep } from 'node:timers/promises';
import { withClient } from '../../db/connections.ts';
import { readPublishedBuild } from '../../db/published-build.ts';
import type { RunWithSteps } from '../../pipeline/runs/run.ts';
import { ask } from '../http.ts';
import { millisecondsOf } from '../measure.ts';
import { changeRatings } from '../new-ratings.ts';
import { drawStars, starsSource, withOwnFiles, writeOwnFiles } from '../own-files.ts';
import { show } from '../report.ts';
import type { Rig } from '../rig.ts';

const POLL_MS = 20;

/** Seconds from the moment that `command` switches the catalogue until the server answers from the new one. */
function timePickUp(rig: Rig, api: string, command: Promise<unknown>): Promise<number> {
  const servedId = async (): Promise<string> => JSON.parse(await ask(`${api}/meta`)).buildId;
  return withClient(rig.urls.ours, async (client) => {
    const before = await servedId();
    let hasEnded = false;
    const end = (): void => {
      hasEnded = true;
    };
    command.then(end, end);
    for (let isLastLook = false; (await readPublishedBuild(client))?.id === before; isLastLook = hasEnded) {
      if (isLastLook) throw new Error(`Nothing was published: ${await command}`);
      await sleep(POLL_MS);
    }
    const waited = await millisecondsOf(async () => {
      while ((await servedId()) === before) await sleep(POLL_MS);
    });
    return waited / 1000;
  });
}

async function timeRatingsNight(rig: Rig, api: string): Promise<void> {
  await changeRatings(rig);
  const { output } = rig.run('build', '--json');
  const [took, pickUp] = await Promise.all([millisecondsOf(() => output), timePickUp(rig, api, output)]);
  show('A night when only the ratings changed', 's', took / 1000);
  const scanned = (JSON.parse(await output) as RunWithSteps).steps.filter(
    ({ kind, state }) => kind === 'load' && state === 'done',
  );
  if (!scanned.some(({ name }) => name === 'load:title.ratings')) throw new Error('The new ratings were not loaded.');
  show('  other dumps scanned', '', scanned.length - 1, 0);
  show('  from the publish until a server answers from it', 's', pickUp, 2);
}

async function timeSmallSourceNight(rig: Rig, api: string): Promise<void> {
  await writeOwnFiles(rig, await drawStars(rig));
  const { output } = rig.run('build');
  const [took, pickUp] = await Promise.all([millisecondsOf(() => output), timePickUp(rig, api, output)]);
  show('A night when a small source of facts changed', 's', took / 1000, 3);
  show('  from the publish until a server answers from it', 's', pickUp, 2);
}

export async function timeNights(rig: Rig, api: string): Promise<void> {
  show('A night when nothing changed', 's', (await millisecondsOf(() => rig.run('build').output)) / 1000, 2);
  await withOwnFiles(rig, api, await starsSource(rig), () => timeSmallSourceNight(rig, api));
  await timeRatingsNight(rig, api);
  for (const command of [['rollback'], ['build', '--republish']]) {
    const { output } = rig.run(...command);
    const [pickUp] = await Promise.all([timePickUp(rig, api, output), output]);
    show(`  the same for "${command.join(' ')}"`, 's', pickUp, 2);
  }
}
