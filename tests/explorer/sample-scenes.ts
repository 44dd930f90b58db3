import fc from 'fast-check';
import type { FactDeclaration } from '../../api/facts/schemas.ts';
import type { Neighbourhood } from '../../api/neighbourhood/schemas.ts';
import type { Edge, Person, Title } from '../../api/nodes/schemas.ts';
import { pageLimit, withPage } from '../../web/explorer/layout/expansion.ts';
import { EMPTY_SCENE, type NodesAndEdges, otherEnd, type Scene } from '../../web/explorer/scene/scene.ts';
import { place, sceneOf, withEdges, withNodes } from '../../web/explorer/scene/transitions.ts';
import { viewOf } from '../../web/explorer/scene/view.ts';

export const tt = (key: number): string => `tt${String(key).padStart(7, '0')}`;
export const nm = (key: number): string => `nm${String(key).padStart(7, '0')}`;

export const title = (key: number, facts: Partial<Title> = {}): Title => ({
  id: tt(key),
  type: 'title',
  name: `Title ${key}`,
  originalName: null,
  kind: 'movie',
  year: 1960 + key,
  endYear: null,
  runtimeMinutes: null,
  genres: [],
  rating: null,
  votes: null,
  degree: 0,
  facts: {},
  ...facts,
});

export const person = (key: number, facts: Partial<Person> = {}): Person => ({
  id: nm(key),
  type: 'person',
  name: `Person ${key}`,
  birthYear: null,
  deathYear: null,
  knownFor: null,
  knownForId: null,
  degree: 0,
  facts: {},
  ...facts,
});

export const credit = (titleKey: number, personKey: number, facts: Partial<Edge> = {}): Edge => ({
  titleId: tt(titleKey),
  personId: nm(personKey),
  roles: ['actor'],
  characters: [],
  billing: 1,
  ...facts,
});

export const fact = (
  name: string,
  type: FactDeclaration['type'],
  node: FactDeclaration['node'] = 'title',
): FactDeclaration => ({
  name,
  node,
  type,
  label: name,
  description: null,
  attribution: null,
  logo: null,
  hosts: [],
});

/** A catalogue from pairs of a title's key and a person's. */
export function catalogueOf(pairs: [number, number][]): NodesAndEdges {
  const side = (end: 0 | 1, make: typeof title | typeof person): NodesAndEdges['nodes'] =>
    [...new Set(pairs.map((pair) => pair[end]))].map((key) =>
      make(key, { degree: pairs.filter((pair) => pair[end] === key).length }),
    );
  return { nodes: [...side(0, title), ...side(1, person)], edges: pairs.map(([t, p]) => credit(t, p)) };
}

/** Few people in many titles, so that expansions take several pages and overlap. */
export const catalogues = fc
  .uniqueArray(fc.tuple(fc.nat(70), fc.nat(4)), { selector: String, minLength: 1, maxLength: 220, size: 'max' })
  .map(catalogueOf);

/** Expands as the page does, with the catalogue standing in for the API. */
export function expanded(scene: Scene, catalogue: NodesAndEdges, id: string): Scene {
  const shown = viewOf(scene).nodes.get(id);
  if (!shown?.hidden) return scene;
  const all = catalogue.edges.filter(({ titleId, personId }) => titleId === id || personId === id);
  const start = Number(shown.paging?.cursor ?? 0);
  const end = start + pageLimit(shown);
  const edges = all.slice(start, end);
  const nodes = edges.flatMap((edge) => catalogue.nodes.filter((node) => node.id === otherEnd(edge, id)));
  const nextCursor = end < all.length ? String(end) : null;
  const page: Neighbourhood = { center: shown.node, nodes, edges, total: all.length, nextCursor };
  return { ...withEdges(withPage(scene, page, shown.paging), catalogue.edges), unlinked: [] };
}

export function opened(catalogue: NodesAndEdges, id: string): Scene {
  const centre = catalogue.nodes.filter((node) => node.id === id);
  return expanded(sceneOf({ type: 'node', id }, { nodes: centre, edges: [] }), catalogue, id);
}

export const wholeScene = ({ nodes, edges }: NodesAndEdges): Scene =>
  withEdges(
    withNodes(
      EMPTY_SCENE,
      nodes.map((node, index) => place(node, { x: 100 * index, y: 50 })),
    ),
    edges,
  );
