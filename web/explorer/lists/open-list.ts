import type { ListGraph, ListSummary, Suggestion } from '../../../api/lists/schemas.ts';
import { fetchJson } from '../../shared/fetch-json.ts';
import { formatCount } from '../../shared/format.ts';
import { attempt } from '../actions/attempt.ts';
import { openGraph } from '../actions/open.ts';
import { fetchSubgraph } from '../catalogue/requests.ts';
import { notify } from '../store.ts';
import { listPath } from './list-queries.ts';

export const openList = (list: ListSummary): Promise<void> =>
  attempt('Opening the list', async () => {
    const { omitted, ...graph } = await fetchJson<ListGraph>(`${listPath(list)}/graph`);
    await openGraph(list.name, graph);
    if (omitted === 0) return;
    notify({
      message: `These are your best ${formatCount(list.total - omitted)} of ${formatCount(list.total)} titles.`,
    });
  });

/** Each suggestion, joined to the favourite that is its reason. */
export const openSuggestions = (suggestions: Suggestion[]): Promise<void> =>
  attempt('Opening the suggestions', async () => {
    const nodes = suggestions.flatMap(({ node, links: [link] }) => (link ? [node, link.person, link.favourite] : []));
    await openGraph('What to watch next', await fetchSubgraph([...new Set(nodes.map(({ id }) => id))]));
  });
