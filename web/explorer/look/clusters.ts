import { UndirectedGraph } from 'graphology';
import louvain from 'graphology-communities-louvain';
import { fameOf } from '../nodes/shape.ts';
import { weightOf } from '../scene/lines.ts';
import { byEnds } from '../scene/scene.ts';
import type { Shown, View } from '../scene/view.ts';
import { type Class, classify, type Group } from './groups.ts';
import { HUES } from './swatches.ts';

/**
 * Nodes with more links among themselves than with the rest, by the Louvain method. Each cluster is named for its
 * busiest member. `hub` is left out: it is linked to everything, and would only blur them.
 */
export function clustersOf(view: View, hub?: string): Group[] {
  const members = [...view.nodes.values()].filter(({ node }) => node.id !== hub);
  const graph = new UndirectedGraph();
  for (const { node } of members) graph.addNode(node.id);
  for (const line of view.lines) {
    if (line.source !== hub && line.target !== hub) graph.addEdge(line.source, line.target, { weight: weightOf(line) });
  }
  // Without the random walk, a link gives its reader the clusters that its sender saw.
  const clusterOf = louvain(graph, { randomWalk: false });
  const clusters = [...byEnds(members, ({ node }) => [String(clusterOf[node.id])]).values()]
    .filter((cluster) => cluster.length > 1)
    .sort((a, b) => b.length - a.length);

  const busiestFirst = (a: Shown, b: Shown): number =>
    b.edges.length - a.edges.length || fameOf(b.node) - fameOf(a.node);
  const classes = Object.values(HUES).flatMap((colour, rank): Class | [] => {
    const leader = clusters[rank]?.sort(busiestFirst)[0]?.node;
    return leader
      ? { name: `Around ${leader.name}`, colour, holds: ({ id }) => clusterOf[id] === clusterOf[leader.id] }
      : [];
  });
  const nodes = members.map(({ node }) => node);
  return classify(nodes, classes, 'Other');
}
