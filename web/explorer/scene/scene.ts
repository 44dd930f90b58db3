import type { Edge, Node } from '../../../api/nodes/schemas.ts';
import { type Filters, NO_FILTERS } from './filters.ts';

/** As many as one `/subgraph` request can restore. */
export const MAX_NODES = 5000;

export interface Point {
  x: number;
  y: number;
}

export interface Graph {
  nodes: Node[];
  edges: Edge[];
}

/** How far a node has been expanded, under the scene's filters. */
export interface Paging {
  /** Null once the last page has been read. */
  cursor: string | null;
  /** The neighbours before the cursor. */
  passed: number;
  total: number;
}

export interface Placed extends Point {
  node: Node;
  /** The node whose expansion brought this one. */
  parent: string | null;
  pinned: boolean;
  /** A dismissed node stays in the scene, unseen, so that no expansion brings it back or counts it as hidden. */
  dismissed: boolean;
  paging: Paging | null;
}

export interface Connection {
  type: 'connection';
  from: string;
  to: string;
  actorsOnly: boolean;
  avoid: string[];
}

/** What the scene was opened on. It gives the address its path. */
export type Subject = { type: 'home' } | { type: 'node'; id: string } | Connection | { type: 'graph'; name: string };

/** Everything that is drawn, as immutable data. Undo, the address, the list and the exports derive from it. */
export interface Scene {
  subject: Subject;
  nodes: ReadonlyMap<string, Placed>;
  /** By `edgeId`. Both ends of each are in `nodes`. */
  edges: ReadonlyMap<string, Edge>;
  filters: Filters;
  /** The width of a year while titles are set on a timeline; otherwise null. */
  yearWidth: number | null;
  /** It shows something of a private list, so no picture is fetched for it until the owner agrees. */
  fromList: boolean;
}

export const EMPTY_SCENE: Scene = {
  subject: { type: 'graph', name: 'Scene' },
  nodes: new Map(),
  edges: new Map(),
  filters: NO_FILTERS,
  yearWidth: null,
  fromList: false,
};

export const edgeId = (edge: Edge): string => `${edge.titleId}-${edge.personId}`;

export const otherEnd = (edge: Edge, id: string): string => (edge.titleId === id ? edge.personId : edge.titleId);

export function subjectIds(subject: Subject): string[] {
  if (subject.type === 'connection') return [subject.from, subject.to];
  return subject.type === 'node' ? [subject.id] : [];
}

export function sceneName({ subject, nodes }: Scene): string {
  if (subject.type === 'graph') return subject.name;
  return subjectIds(subject)
    .map((id) => nodes.get(id)?.node.name ?? id)
    .join(' to ');
}

export function edgesByNode(edges: Iterable<Edge>): Map<string, Edge[]> {
  const byNode = new Map<string, Edge[]>();
  for (const edge of edges) {
    for (const id of [edge.titleId, edge.personId]) {
      const known = byNode.get(id);
      if (known) known.push(edge);
      else byNode.set(id, [edge]);
    }
  }
  return byNode;
}
