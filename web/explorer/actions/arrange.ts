import { onTimeline } from '../layout/on-timeline.ts';
import { tidyPositions, withLayout } from '../layout/tidy.ts';
import { typeOfId } from '../nodes/describe.ts';
import { MAX_NODES, type Scene, subjectIds } from '../scene/scene.ts';
import { commit, currentScene } from '../store.ts';
import { attempt } from './attempt.ts';
import { completeScene } from './complete.ts';
import { readCompany } from './grow.ts';

const arrangeByYear = (): void => commit(onTimeline(currentScene()), { shot: { type: 'fit' } });

/** `change` is made again once the layout is ready, since the user may have pinned or added something meanwhile. */
async function arrangeByForce(signal: AbortSignal, change = (scene: Scene): Scene => scene): Promise<void> {
  const positions = await tidyPositions(change(currentScene()));
  if (signal.aborted) return;
  commit(withLayout(change(currentScene()), positions), { shot: { type: 'fit' } });
  completeScene();
}

const untangle = (): void => void attempt('Tidying up', arrangeByForce);

export const tidyUp = (): void => (currentScene().yearWidth ? arrangeByYear() : untangle());

export const toggleTimeline = (): void => (currentScene().yearWidth ? untangle() : arrangeByYear());

/** A connection is told through its titles, so it has no such view. */
export const offersPeopleOnly = ({ subject }: Scene): boolean => subject.type !== 'connection';

/** A person's few regulars would make a bare picture, so more of their collaborators come along. */
const FEW_PEOPLE = 12;

export function togglePeopleOnly(): void {
  const before = currentScene();
  if (!offersPeopleOnly(before)) return;
  const peopleOnly = !before.peopleOnly;
  const isPerson = (id: string): boolean => typeOfId(id) === 'person' && before.nodes.has(id);
  const bare = peopleOnly && [...before.nodes.keys()].filter(isPerson).length < FEW_PEOPLE;
  const person = bare ? subjectIds(before.subject).find(isPerson) : undefined;

  void attempt('Tidying up', async (signal) => {
    const growth = person && before.nodes.size < MAX_NODES / 2 ? await readCompany(person, before, signal) : null;
    await arrangeByForce(signal, (scene) => {
      const switched = { ...scene, peopleOnly, yearWidth: null };
      return growth?.(switched) ?? switched;
    });
  });
}
