import type { Node } from 'libpg-query';

type KeysOf<T> = T extends unknown ? keyof T : never;
type NodeKind = KeysOf<Node>;
type NodeOf<Kind extends NodeKind> = Extract<Node, Record<Kind, unknown>>[Kind];

/** Every object in a parse tree, parents first. */
export function objectsIn(tree: unknown, found: object[] = []): object[] {
  if (typeof tree !== 'object' || tree === null) return found;
  found.push(tree);
  for (const child of Object.values(tree)) objectsIn(child, found);
  return found;
}

export function findNodes<Kind extends NodeKind>(tree: unknown, kind: Kind): NodeOf<Kind>[] {
  return objectsIn(tree).flatMap((object) => (kind in object ? [(object as Record<Kind, NodeOf<Kind>>)[kind]] : []));
}

/** The parts of a dotted name, such as `imdb.titles.id`. */
export function nameParts(nodes: Node[] = []): string[] {
  return nodes.map((node) => ('String' in node ? (node.String.sval ?? '') : '*'));
}

/** "line 3, column 14", for an offset in characters. */
export function describePosition(sql: string, offset: number): string {
  const lines = [...sql].slice(0, offset).join('').split('\n');
  return `line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`;
}
