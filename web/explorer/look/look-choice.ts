import type { FactDeclaration } from '../../../api/facts/schemas.ts';
import type { Meta } from '../../../api/meta/schemas.ts';
import type { Node } from '../../../api/nodes/schemas.ts';

/** Something that colour or size can stand for. */
export interface LookChoice {
  /** As a scene and its link hold it. */
  key: string;
  label: string;
}

/** A link may name a fact that this catalogue lacks, or ratings where there are none. It then gets the first choice. */
export const chosen = <Choice extends LookChoice>(choices: [Choice, ...Choice[]], key: string): Choice =>
  choices.find((choice) => choice.key === key) ?? choices[0];

export function factChoices<Rest>(
  meta: Meta | undefined,
  suits: (fact: FactDeclaration) => boolean,
  rest: (fact: FactDeclaration) => Rest,
): (LookChoice & Rest)[] {
  const facts = meta?.facts.filter(suits) ?? [];
  return facts.map((fact) => {
    const { node, name, label } = fact;
    const hasTwin = facts.some((other) => other.label === label && other.node !== node);
    const whose = hasTwin ? ` (${node === 'title' ? 'titles' : 'people'})` : '';
    return { key: `fact.${node}.${name}`, label: label + whose, ...rest(fact) };
  });
}

/** A number fact's value, or a date fact's year. */
export function numberOf({ facts }: Node, { name }: FactDeclaration): number | null {
  const value = facts[name];
  return typeof value === 'string' ? Number.parseInt(value, 10) : typeof value === 'number' ? value : null;
}
