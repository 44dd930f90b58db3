import type { Edge, Node } from '../../../api/nodes/schemas.ts';
import type { Paths } from '../../../api/paths/schemas.ts';
import { ACTING_ROLES, type Filters, NO_FILTERS } from './filters.ts';

/** As many as one `/subgraph` request can restore. */
export const MAX_NODES = 5000;

export interface Point {
  x: number;
  y: number;
}

export interface NodesAndEdges {
  nodes: Node[];
  edges: Edge[];
}

/** How far a node has been expanded, under the scene's filters. */
export interface Paging {
  /** Null once the last page has been read. */
  cursor: string | null;
  /** The neighbours before the cursor. */
  passed: number;
}

export interface Placed extends Point {
  node: Node;
  /** The node whose expansion brought this one. */
  parent: string | null;
  pinned: boolean;
  /** It was asked for by name, so no filter hides it. */
  added: boolean;
  /** A dismissed node stays in the scene, unseen, so that no expansion brings it back or counts it as hidden. */
  dismissed: boolean;
  paging: Paging | null;
  /** How many of its neighbours in the catalogue pass the scene's filters; null until the API has said. */
  matching: number | null;
}

export interface Connection {
  type: 'connection';
  from: string;
  to: string;
  actorsOnly: boolean;
  avoid: string[];
}

export const connectionOf = (from: string, to: string): Connection => ({
  type: 'connection',
  from,
  to,
  actorsOnly: false,
  avoid: [],
});

/** What the scene was opened on. It gives the address its path. */
export type Subject = { type: 'home' } | { type: 'node'; id: string } | Connection | { type: 'graph'; name: string };

/** The shortest paths of a connection. */
export type Routes = Omit<Paths, keyof NodesAndEdges>;

/** What colour and size stand for. Each is the key of one of the choices in `look/`, such as `fact.title.wins`. */
export interface Look {
  colour: string;
  size: string;
}

/** Everything that is drawn, as immutable data. Undo, the address, the list and the exports derive from it. */
export interface Scene {
  subject: Subject;
  /** The nodes that the subject names. They keep their names here when they are not drawn. */
  about: Node[];
  routes: Routes | null;
  nodes: ReadonlyMap<string, Placed>;
  /** By `edgeId`. Both ends of each are in `nodes`. */
  edges: ReadonlyMap<string, Edge>;
  /** The nodes whose edges to the rest have yet to be looked up. */
  unlinked: string[];
  filters: Filters;
  look: Look;
  /** Titles are drawn as lines between their people. */
  peopleOnly: boolean;
  /** The width of a year while titles are set on a timeline; otherwise null. */
  yearWidth: number | null;
  /** It shows something of a private list, so no picture is fetched for it until the owner agrees. */
  fromList: boolean;
}

export const EMPTY_SCENE: Scene = {
  subject: { type: 'graph', name: 'Scene' },
  about: [],
  routes: null,
  nodes: new Map(),
  edges: new Map(),
  unlinked: [],
  filters: NO_FILTERS,
  look: { colour: 'genre', size: 'auto' },
  peopleOnly: false,
  yearWidth: null,
  fromList: false,
};

export const nodesOf = ({ nodes }: Pick<Scene, 'nodes'>): Node[] => [...nodes.values()].map(({ node }) => node);

export const edgeId = (edge: Edge): string => `${edge.titleId}-${edge.personId}`;

export const otherEnd = (edge: Edge, id: string): string => (edge.titleId === id ? edge.personId : edge.titleId);

export function subjectIds(subject: Subject): string[] {
  if (subject.type === 'connection') return [subject.from, subject.to];
  return subject.type === 'node' ? [subject.id] : [];
}

export const namedIds = (subject: Subject): string[] =>
  subject.type === 'connection' ? [...subjectIds(subject), ...subject.avoid] : subjectIds(subject);

/** The filters in force. "Actors only" takes the place of the filter of roles. */
export const filtersOf = ({ subject, filters }: Pick<Scene, 'subject' | 'filters'>): Filters =>
  subject.type === 'connection' && subject.actorsOnly ? { ...filters, roles: ACTING_ROLES } : filters;

export function sceneName({ subject, about }: Scene): string {
  if (subject.type === 'graph') return subject.name;
  return subjectIds(subject)
    .flatMap((id) => about.find((node) => node.id === id)?.name ?? [])
    .join(' to ');
}

/** Files each item under both of its ends. */
export function byEnds<Item>(items: Iterable<Item>, endsOf: (item: Item) => string[]): Map<string, Item[]> {
  const byEnd = new Map<string, Item[]>();
  for (const item of items) {
    for (const id of endsOf(item)) {
      const known = byEnd.get(id);
      if (known) known.push(item);
      else byEnd.set(id, [item]);
    }
  }
  return byEnd;
}

export const edgesByNode = (edges: Iterable<Edge>): Map<string, Edge[]> =>
  byEnds(edges, ({ titleId, personId }) => [titleId, personId]);
