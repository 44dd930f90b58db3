import type { Suggestion } from '../../../api/similar/schemas.ts';
import { formatCount } from '../../../core/format.ts';
import type { ListGraph, ListSummary } from '../../../lists/schemas.ts';
import { fetchJson } from '../../shared/fetch-json.ts';
import { openGraph } from '../actions/open.ts';
import { fetchSubgraph } from '../client/requests.ts';
import { listPath } from './list-part.ts';

export const openList = (list: ListSummary): Promise<void> =>
  openGraph(list.name, async () => {
    const { omitted, ...graph } = await fetchJson<ListGraph>(`${listPath(list)}/graph`);
    const message = `These are your best ${formatCount(list.total - omitted)} of ${formatCount(list.total)} titles.`;
    return omitted > 0 ? { ...graph, notice: { message } } : graph;
  });

/** Each suggestion, joined to the favourite that is its reason. */
export const openSuggestions = (suggestions: Suggestion[]): Promise<void> =>
  openGraph('What to watch next', () => {
    const nodes = suggestions.flatMap(({ node, links: [link] }) => (link ? [node, link.person, link.favourite] : []));
    return fetchSubgraph([...new Set(nodes.map(({ id }) => id))]);
  });
