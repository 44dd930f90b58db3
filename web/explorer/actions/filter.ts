import { withQuery } from '../../shared/fetch-json.ts';
import { fetchNeighbourhood } from '../client/requests.ts';
import { withPage } from '../layout/expansion.ts';
import { type Filters, isFiltering, sameFilters } from '../scene/filters.ts';
import { MAX_NODES, type Scene } from '../scene/scene.ts';
import { setFilters } from '../scene/transitions.ts';
import { commit, currentScene, currentView, getExplorer, revise, setExplorer, wantedFilters } from '../store.ts';
import { attempt } from './attempt.ts';
import { completeScene } from './complete.ts';
import { changeQuestion, currentQuestion } from './connect.ts';
import { openingSize } from './load-scene.ts';

const isFirstScreen = ({ subject, nodes }: Scene): boolean =>
  subject.type === 'home' && ![...nodes.values()].some(({ added, paging }) => added || paging);

/** Brings the neighbours that the subject would have opened with under these filters, in the same undo step. */
const bringMatches = (id: string, { subject, filters }: Scene): Promise<void> =>
  attempt('Filtering', async (signal) => {
    const page = await fetchNeighbourhood(id, { query: { limit: openingSize().neighbours, ...filters }, signal });
    const scene = currentScene();
    if (signal.aborted || scene.subject !== subject || scene.filters !== filters || !currentView().nodes.has(id))
      return;
    const grown = withPage(scene, page, null);
    if (grown.nodes.size > MAX_NODES) return;
    revise(grown, { shot: { type: 'reveal', ids: [id, ...page.nodes.map((node) => node.id)] } });
    completeScene();
  });

/** Changes that share a `gesture` make one undo step. */
export function changeFilters(change: (filters: Filters) => Filters, gesture?: symbol): void {
  const [scene, before] = [currentScene(), wantedFilters(getExplorer())];
  const filters = change(before);
  if (sameFilters(filters, before)) return;
  if (currentQuestion()) {
    // Filters apply inside the search for paths.
    const actorsOnly = (was: boolean): boolean => was && filters.roles.length === 0;
    changeQuestion(
      ({ subject }) => ({ subject: { ...subject, actorsOnly: actorsOnly(subject.actorsOnly) }, filters }),
      gesture,
    );
  } else if (isFirstScreen(scene) && isFiltering(filters)) {
    // The first screen is a small sample, so a filter there is a question about the whole catalogue.
    setExplorer({ panel: 'details' });
    history.pushState(null, '', withQuery('/browse', filters));
  } else {
    commit(setFilters(scene, filters), {}, gesture);
    if (scene.subject.type === 'node') void bringMatches(scene.subject.id, currentScene());
    completeScene();
  }
}
