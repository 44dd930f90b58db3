import { fetchPaths } from '../client/requests.ts';
import { carryOver } from '../layout/carry-over.ts';
import { placeInColumns, placeInRows } from '../layout/columns.ts';
import { type Connection, nodesOf, type Scene, subjectIds } from '../scene/scene.ts';
import { move, sceneOf, setDismissed } from '../scene/transitions.ts';
import { currentScene, getExplorer, type Question, setExplorer } from '../store.ts';
import { navigate } from './navigate.ts';

export async function loadConnectionScene(question: Question, signal: AbortSignal): Promise<Scene> {
  const { subject, filters } = question;
  const { routes, ...graph } = await fetchPaths(question, signal);
  const arrange = innerWidth < innerHeight ? placeInRows : placeInColumns;
  const scene = move(sceneOf(subject, graph), arrange(routes.connected ? routes.paths : [subjectIds(subject)]));
  // The reply holds only the credits that lie on its paths.
  return { ...scene, filters, routes, unlinked: [...scene.nodes.keys()] };
}

/** Searches for paths. `finish` joins them to the scene as it is when they arrive. */
function ask(question: Question, finish: (before: Scene, fresh: Scene) => Scene, gesture?: symbol): Promise<void> {
  return navigate(async (signal) => {
    const withdraw = (): void => void (getExplorer().question === question && setExplorer({ question: null }));
    setExplorer({ question });
    signal.addEventListener('abort', withdraw);
    const fresh = await loadConnectionScene(question, signal).catch((error: unknown) => {
      withdraw();
      throw error;
    });
    const before = currentScene();
    const known = [...before.about, ...nodesOf(before)];
    const avoided = question.subject.avoid.flatMap((id) => known.find((node) => node.id === id) ?? []);
    const fromList = before.fromList && subjectIds(question.subject).some((id) => known.some((node) => node.id === id));
    const scene = finish(before, { ...fresh, about: [...fresh.about, ...avoided], look: before.look, fromList });
    return { scene, gesture };
  });
}

export const openConnection = (subject: Connection, filters = currentScene().filters): Promise<void> =>
  ask({ subject, filters }, (_, fresh) => fresh);

/** The search under way, or else the one on show. */
export function currentQuestion(): Question | undefined {
  const { subject, filters } = currentScene();
  return getExplorer().question ?? (subject.type === 'connection' ? { subject, filters } : undefined);
}

const samePair = (a: Scene, b: Scene): boolean =>
  String(subjectIds(a.subject).sort()) === String(subjectIds(b.subject).sort());

/** Searches again with a change. Between the same two ends, what the user did to the scene is kept. */
export function changeQuestion(change: (question: Question) => Question, gesture?: symbol): void {
  const asked = currentQuestion();
  if (!asked) return;
  const { subject, filters } = change(asked);
  const avoid = [...new Set(subject.avoid)].filter((id) => !subjectIds(subject).includes(id));
  const finish = (before: Scene, fresh: Scene): Scene =>
    samePair(before, fresh) ? carryOver(before, fresh, avoid) : fresh;
  void ask({ subject: { ...subject, avoid }, filters }, finish, gesture);
}

export const changeConnection = (change: (connection: Connection) => Partial<Connection>): void =>
  changeQuestion(({ subject, filters }) => ({ subject: { ...subject, ...change(subject) }, filters }));

export const avoidNodes = (ids: string[]): void => changeConnection(({ avoid }) => ({ avoid: [...avoid, ...ids] }));

/** "Actors only" and the filter of roles both say which credits to follow, so setting one lets the other go. */
export const toggleActorsOnly = (): void =>
  changeQuestion(({ subject, filters }) => ({
    subject: { ...subject, actorsOnly: !subject.actorsOnly },
    filters: { ...filters, roles: [] },
  }));

/** Brings back whatever of the paths was dismissed or removed. */
export function drawAllPaths(): void {
  const question = currentQuestion();
  if (!question) return;
  void ask({ ...question, subject: { ...question.subject } }, (before, fresh) =>
    setDismissed(carryOver(before, fresh, question.subject.avoid), [...fresh.nodes.keys()], false),
  );
}
