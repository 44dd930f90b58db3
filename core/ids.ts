export type NodeType = 'title' | 'person';

/** A title or a person, by the number that the marts use as its key. */
export interface NodeKey {
  type: NodeType;
  key: number;
}

const PREFIXES = { title: 'tt', person: 'nm' } as const;

/** IMDb pads to seven digits and never beyond, so each key has exactly one id. Nine digits fit 32 bits. */
export const ID_DIGITS = '(?:\\d{7}|[1-9]\\d{7,8})';
const ID = new RegExp(`^(tt|nm)(${ID_DIGITS})$`);

export function formatId(type: NodeType, key: number): string {
  return PREFIXES[type] + String(key).padStart(7, '0');
}

export function parseId(id: string): NodeKey | null {
  const match = ID.exec(id);
  return match && { type: match[1] === 'tt' ? 'title' : 'person', key: Number(match[2]) };
}
