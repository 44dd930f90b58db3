import { useMeta, useNodes } from '../client/queries.ts';
import { nodeTypeOf, type Question, valuesOf } from './question.ts';
import type { Names } from './wording.ts';

export function useNames(question: Question): Names {
  const people = useNodes(valuesOf(question.people));
  return {
    facts: useMeta()?.facts.filter(({ node }) => node === nodeTypeOf(question)) ?? [],
    nameOf: (id) => people.find((person) => person.id === id)?.name ?? id,
  };
}
