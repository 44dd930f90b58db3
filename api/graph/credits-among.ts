import type { FilteredGraph } from './filtered-graph.ts';
import { isTitle } from './graph.ts';
import { type Job, Pace } from './job.ts';

/** The two ends of a credit, in either order. */
export type VertexPair = [number, number];

/** Looks from the titles' side, since a title has tens of credits where a person may have thousands. */
export function* creditsAmong(view: FilteredGraph, vertices: number[]): Job<VertexPair[]> {
  const pace = new Pace(view.graph);
  const members = new Set(vertices);
  const credits: VertexPair[] = [];
  for (const title of members) {
    if (!isTitle(view.graph, title)) continue;
    for (const person of view.neighboursOf(title)) if (members.has(person)) credits.push([title, person]);
    if (pace.after(title)) yield;
  }
  return credits;
}
