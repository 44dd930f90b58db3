import pg from 'pg';
import type { Model } from '../../compile/model.ts';
import { readOwnRelation } from '../stored/relations.ts';

export interface Comments {
  description: string | null;
  columns: { name: string; description: string | null }[];
}

/** `descriptions` holds every column's, inherited ones too, by `schema.model.column`. */
export function commentsOf({ relation, declaration }: Model, descriptions: Map<string, string>): Comments {
  const { description, grain } = declaration;
  const prefix = `${relation}.`;
  return {
    description: [description, grain && `Grain: ${grain}`].filter(Boolean).join('\n') || null,
    columns: [...descriptions]
      .filter(([column]) => column.startsWith(prefix))
      .map(([column, description]) => ({ name: column.slice(prefix.length), description })),
  };
}

/** Writes only what differs. Comments take no lock that a reader would notice. */
export async function writeComments(client: pg.ClientBase, name: string, wanted: Comments): Promise<void> {
  const relation = await readOwnRelation(client, name);
  if (!relation) return;
  const comment = (target: string, now: string | null, text: string | null): string[] =>
    now === text ? [] : [`comment on ${target} is ${text === null ? 'null' : pg.escapeLiteral(text)}`];
  const statements = [
    ...comment(`${relation.kind} ${name}`, relation.description, wanted.description),
    ...relation.columns.flatMap((column) =>
      comment(
        `column ${name}.${pg.escapeIdentifier(column.name)}`,
        column.description,
        wanted.columns.find((it) => it.name === column.name)?.description || null,
      ),
    ),
  ];
  if (statements.length > 0) await client.query(statements.join(';'));
}
