import * as z from 'zod/mini';
import { formatCount } from '../../../core/format.ts';
import { parseId } from '../../../core/ids.ts';
import {
  EMPTY_SCENE,
  MAX_NODES,
  type NodesAndEdges,
  namedIds,
  type Scene,
  type Subject,
  subjectIds,
} from '../scene/scene.ts';
import { place, withEdges, withNodes } from '../scene/transitions.ts';

const FORMAT = 'moviesgraph-scene';
const VERSION = 1;
/** Several times the size of the largest scene. */
export const MAX_SAVED_BYTES = 5_000_000;

const Id = z.string().check(z.refine(parseId));
const Coordinate = z.number().check(z.gte(-1e8), z.lte(1e8));
const Word = z.string().check(z.maxLength(100));
const Words = z.array(Word).check(z.maxLength(100));
const between = (low: number, high: number): z.ZodMiniNullable<z.ZodMiniNumber> =>
  z.nullable(z.number().check(z.gte(low), z.lte(high)));

const Envelope = z.object({ format: z.literal(FORMAT), version: z.int(), nodes: z.optional(z.unknown()) });

const SavedScene = z.object({
  format: z.literal(FORMAT),
  version: z.literal(VERSION),
  subject: z.union([
    z.object({ type: z.literal('home') }),
    z.object({ type: z.literal('node'), id: Id }),
    z.object({ type: z.literal('connection'), from: Id, to: Id, actorsOnly: z.boolean(), avoid: z.array(Id) }),
    z.object({ type: z.literal('graph'), name: z.string() }),
  ]),
  filters: z.object({
    kinds: Words,
    roles: Words,
    genres: Words,
    yearFrom: between(0, 9999),
    yearTo: between(0, 9999),
    minRating: between(0, 10),
  }),
  yearWidth: between(1, 10_000),
  look: z.optional(z.object({ colour: Word, size: Word })),
  peopleOnly: z.optional(z.boolean()),
  fromList: z.optional(z.boolean()),
  nodes: z.array(
    z.object({
      id: Id,
      /** Only for naming the node if it vanishes from the catalogue. */
      name: z.optional(z.string()),
      x: Coordinate,
      y: Coordinate,
      /** An index into `nodes`. */
      parent: z.optional(z.int()),
      pinned: z.optional(z.boolean()),
      added: z.optional(z.boolean()),
      dismissed: z.optional(z.boolean()),
    }),
  ),
});
/** What both a scene file and a link hold. */
export type SavedScene = z.infer<typeof SavedScene>;

export function saveScene(scene: Scene, { named = true } = {}): SavedScene {
  const { subject, filters, yearWidth, look, peopleOnly, fromList, nodes } = scene;
  const indexes = new Map<string | null, number>([...nodes.keys()].map((id, index) => [id, index]));
  const saved = [...nodes.values()].map(({ node, x, y, parent, pinned, added, dismissed }) => ({
    id: node.id,
    name: named ? node.name.slice(0, 100) : undefined,
    x,
    y,
    parent: indexes.get(parent),
    pinned: pinned || undefined,
    added: added || undefined,
    dismissed: dismissed || undefined,
  }));
  return { format: FORMAT, version: VERSION, subject, filters, yearWidth, look, peopleOnly, fromList, nodes: saved };
}

/** The nodes that `restoreScene` needs from the catalogue, beside those of the scene itself. */
export const undrawnIds = ({ subject, nodes }: SavedScene): string[] =>
  namedIds(subject).filter((id) => !nodes.some((node) => node.id === id));

/** Joins what was saved with what the catalogue holds now, and names the nodes that it no longer does. */
export function restoreScene(saved: SavedScene, graph: NodesAndEdges): { scene: Scene; vanished: string[] } {
  const found = new Map(graph.nodes.map((node) => [node.id, node]));
  const placed = saved.nodes.flatMap(({ id, x, y, parent = -1, pinned = false, added = false, dismissed = false }) => {
    const node = found.get(id);
    const parentId = found.get(saved.nodes[parent]?.id ?? '')?.id;
    return node ? [{ ...place(node, { x, y }, parentId), pinned, added, dismissed }] : [];
  });
  const { filters, yearWidth, look = EMPTY_SCENE.look, peopleOnly = false } = saved;
  // Where a saved scene does not say, any named graph may have been a list.
  const { fromList = saved.subject.type === 'graph' } = saved;
  // What is left of a scene whose subject has vanished is a plain graph, under the name that it had.
  const ends = subjectIds(saved.subject);
  const nameOf = (id: string): string =>
    (found.get(id) ?? saved.nodes.find((node) => node.id === id))?.name ?? 'Unknown';
  const subject: Subject = ends.every((id) => found.has(id))
    ? saved.subject
    : { type: 'graph', name: ends.map(nameOf).join(' to ') };
  const about = namedIds(subject).flatMap((id) => found.get(id) ?? []);
  const empty = { ...EMPTY_SCENE, subject, about, filters, yearWidth, look, peopleOnly, fromList };
  return {
    scene: withEdges(withNodes(empty, placed), graph.edges),
    vanished: saved.nodes.filter(({ id }) => !found.has(id)).map(({ id, name }) => (name ? `${name} (${id})` : id)),
  };
}

type Carrier = 'link' | 'file';

export const damaged = (carrier: Carrier): Error =>
  new Error(
    carrier === 'link'
      ? 'This link is damaged or cut short, so its scene cannot be restored. Copy the whole address again.'
      : 'This file is damaged, or is not a MoviesGraph scene. Choose one made with “Save scene”.',
  );

export const oversized = (carrier: Carrier): Error =>
  new Error(`This ${carrier} is too large to open: a scene holds up to ${formatCount(MAX_NODES)} nodes, in 5 MB.`);

export function parseSavedScene(text: string, carrier: Carrier): SavedScene {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw damaged(carrier);
  }
  const envelope = Envelope.safeParse(json).data;
  if (envelope && envelope.version > VERSION) {
    throw new Error(`This ${carrier} is in scene format version ${envelope.version}. Update MoviesGraph to open it.`);
  }
  if (Array.isArray(envelope?.nodes) && envelope.nodes.length > MAX_NODES) throw oversized(carrier);
  const saved = SavedScene.safeParse(json).data;
  if (!saved) throw damaged(carrier);
  return saved;
}

export async function readSceneFile(file: Blob): Promise<SavedScene> {
  if (file.size > MAX_SAVED_BYTES) throw oversized('file');
  return parseSavedScene(await file.text(), 'file');
}
