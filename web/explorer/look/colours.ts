import type { FactDeclaration } from '../../../api/facts/schemas.ts';
import type { Meta } from '../../../api/meta/schemas.ts';
import type { Node, Title } from '../../../api/nodes/schemas.ts';
import { isAddress, isProse, phrasesOf } from '../nodes/describe.ts';
import { byEnds, nodesOf, type Scene } from '../scene/scene.ts';
import type { View } from '../scene/view.ts';
import { clustersOf } from './clusters.ts';
import { bandsOver, type Class, classify, commonest, DECADES, GENRE_FAMILIES, type Group, RATINGS } from './groups.ts';
import { factChoices, type LookChoice, numberOf } from './look-choice.ts';

export interface ColourChoice extends LookChoice {
  groupsOf: (scene: Scene, view: View) => Group[];
}

/** Where only people are drawn, each takes the colour that most of their titles have. */
function passToPeople(groups: Group[], view: View): Group[] {
  const groupOf = byEnds(groups, ({ ids }) => ids);
  const passed = groups.map((group): Group => ({ ...group, ids: [] }));
  for (const [id, { edges }] of view.nodes) {
    const counts = groups.map((group) => edges.filter(({ titleId }) => groupOf.get(titleId)?.[0] === group).length);
    if (edges.length > 0) passed[counts.indexOf(Math.max(...counts))]?.ids.push(id);
  }
  return passed.filter(({ ids }) => ids.length > 0);
}

const ofTitles =
  (group: (titles: Title[]) => Group[]): ColourChoice['groupsOf'] =>
  (scene, view) => {
    const groups = group(nodesOf(scene.peopleOnly ? scene : view).filter((node) => node.type === 'title'));
    return scene.peopleOnly ? passToPeople(groups, view) : groups;
  };

const byClasses = (classes: Class<Title>[], rest: string): ColourChoice['groupsOf'] =>
  ofTitles((titles) => classify(titles, classes, rest));

function byFact(fact: FactDeclaration): ColourChoice['groupsOf'] {
  const group = (nodes: Node[]): Group[] => {
    const read = (node: Node): number | null => numberOf(node, fact);
    if (fact.type === 'number' || fact.type === 'date') return classify(nodes, bandsOver(nodes, read), 'None');
    const classes = commonest(nodes, (node) => phrasesOf(node, fact));
    return classify(nodes, classes, 'Other or none');
  };
  if (fact.node === 'title') return ofTitles(group);
  return (_, view) => group(nodesOf(view).filter(({ type }) => type === 'person'));
}

/** The first is the default. */
export const colourChoices = (scene: Scene, meta?: Meta): [ColourChoice, ...ColourChoice[]] => [
  { key: 'genre', label: 'Genre', groupsOf: byClasses(GENRE_FAMILIES, 'Other') },
  { key: 'decade', label: 'Decade', groupsOf: byClasses(DECADES, 'No year') },
  ...(meta?.rated ? [{ key: 'rating', label: 'Rating', groupsOf: byClasses(RATINGS, 'Not rated') }] : []),
  {
    key: 'cluster',
    label: 'Cluster',
    groupsOf: ({ subject }, view) => clustersOf(view, subject.type === 'node' ? subject.id : undefined),
  },
  ...factChoices(
    meta,
    (fact) => !isAddress(fact) && !isProse(fact, nodesOf(scene)),
    (fact) => ({ groupsOf: byFact(fact) }),
  ),
];
