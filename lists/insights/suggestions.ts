import type { Catalogue } from '../../api/catalogue/catalogue.ts';
import { keyOf } from '../../api/graph/graph.ts';
import type { Item } from '../items.ts';
import { loadNodes } from '../load-nodes.ts';
import type { Suggestion } from '../schemas.ts';
import { acts, directs } from './credits.ts';
import { type Link, rankSuggestions } from './rank-suggestions.ts';

const LINKS_SHOWN = 3;

/** "Directed by Ridley Scott, who directed Alien, which you rated 9. Shares 2 more people with your favourites." */
function explain({ credit, favourite }: Link, names: { person: string; favourite: string }, others: number): string {
  const here = directs(credit) ? 'Directed by' : acts(credit) ? 'With' : 'Made with';
  const there = directs(favourite) ? 'who directed' : acts(favourite) ? 'who is in' : 'who worked on';
  const { rating, seen } = favourite.item;
  const verdict = rating !== null ? `you rated ${rating}` : seen ? 'you have seen' : 'is on this list';
  const more = ` Shares ${others} more ${others === 1 ? 'person' : 'people'} with your favourites.`;
  return `${here} ${names.person}, ${there} ${names.favourite}, which ${verdict}.${others > 0 ? more : ''}`;
}

/** Titles near a list's favourites that are neither on it nor seen according to any list. */
export async function suggestTitles(
  catalogue: Catalogue,
  { items, marks, limit }: { items: Item[]; marks: Item[]; limit: number },
): Promise<Suggestion[]> {
  const { graph } = catalogue;
  const key = (vertex: number): number => keyOf(graph, vertex).key;
  const excluded = new Set([...items, ...marks.filter(({ seen }) => seen)].map((item) => item.key));
  const ranked = rankSuggestions(graph, items, excluded).slice(0, limit);

  const shownLinks = ranked.flatMap(({ links }) => links.slice(0, LINKS_SHOWN));
  const nodes = await loadNodes(
    catalogue,
    [...ranked.map(({ title }) => key(title)), ...shownLinks.map(({ favourite }) => favourite.item.key)],
    shownLinks.map(({ person }) => key(person)),
  );
  const endsOf = (link: Link): Suggestion['links'][number] => ({
    person: nodes.person(key(link.person)),
    favourite: nodes.title(link.favourite.item.key),
  });

  return ranked.map(({ title, links }) => {
    const { person, favourite } = endsOf(links[0]);
    return {
      node: nodes.title(key(title)),
      reason: explain(links[0], { person: person.name, favourite: favourite.name }, links.length - 1),
      links: links.slice(0, LINKS_SHOWN).map(endsOf),
    };
  });
}
