import { countOf } from '../../core/format.ts';
import { type Catalogue, readNodes } from '../catalogue/catalogue.ts';
import { acts, directs } from '../graph/credits.ts';
import { vertexOf } from '../graph/graph.ts';
import type { Link, RankedTitle } from './rank-suggestions.ts';
import type { Suggestion } from './schemas.ts';

const LINKS_SHOWN = 3;

type Ends = Suggestion['links'][number];

/** "Directed by Ridley Scott, who directed Alien, which you rated 9." */
function explain({ credit, favourite }: Link, ends: Ends): string {
  const here = directs(credit) ? 'Directed by' : acts(credit) ? 'With' : 'Made with';
  const there = directs(favourite) ? 'who directed' : acts(favourite) ? 'who is in' : 'who worked on';
  const { verdict } = favourite.item;
  return `${here} ${ends.person.name}, ${there} ${ends.favourite.name}${verdict ? `, which ${verdict}` : ''}.`;
}

/** `them` names the favourites together, as in "Shares 2 more people with your favourites". */
export async function describeSuggestions(
  catalogue: Catalogue,
  ranked: RankedTitle[],
  them: string,
): Promise<Suggestion[]> {
  const favouriteOf = ({ favourite }: Link): number =>
    vertexOf(catalogue.graph, { type: 'title', key: favourite.item.key }) as number;
  const nodes = await readNodes(
    catalogue,
    ranked.flatMap(({ title, links }) => [
      title,
      ...links.slice(0, LINKS_SHOWN).flatMap((link) => [link.person, favouriteOf(link)]),
    ]),
  );
  const endsOf = (link: Link): Ends => ({
    person: nodes.person(link.person),
    favourite: nodes.title(favouriteOf(link)),
  });

  return ranked.map(({ title, links }) => {
    const others = links.length - 1;
    const more = others > 0 ? ` Shares ${countOf(others, 'more person', 'more people')} with ${them}.` : '';
    return {
      node: nodes.title(title),
      reason: explain(links[0], endsOf(links[0])) + more,
      links: links.slice(0, LINKS_SHOWN).map(endsOf),
    };
  });
}
