import { countOf } from '../../../core/format.ts';
import { creditOf, joinFacts, summaryOf } from '../nodes/describe.ts';
import type { Shown } from '../scene/view.ts';

/** What a node's edges say on the canvas: the part it plays in its only link, or else how many links it has. */
export function noteOn({ node, edges, outsideFilters }: Shown): string {
  if (outsideFilters) return joinFacts('Outside the filters', summaryOf(node));
  const [edge] = edges;
  const facts = node.type === 'title' && summaryOf(node);
  if (!edge) return summaryOf(node);
  if (edges.length === 1) return joinFacts(facts, creditOf(edge));
  if (facts) return joinFacts(facts, countOf(edges.length, 'person', 'people'));
  return `In ${countOf(edges.length, 'title')} here`;
}
