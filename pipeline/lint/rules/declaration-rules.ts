import type { Rule } from '../rule.ts';

export const hasGrain: Rule = ({ declaration, declarationFile: file }) =>
  declaration.grain
    ? []
    : [{ file, fault: 'has no grain', remedy: 'Say what one row stands for, as in "grain: one row per title".' }];

// A computed model has the key of its source, whose bronze model is checked.
export const hasTestedKey: Rule = ({ computed, declaration, declarationFile: file }) =>
  computed || declaration.key.length > 0
    ? []
    : [{ file, fault: 'has no tested key', remedy: 'List the columns that identify a row, as in "key: [id]".' }];

export const declaresRealColumns: Rule = ({ relation, declaration, declarationFile: file }, { lineage }) => {
  const real = lineage.relations.get(relation)?.columns.map(({ name }) => name);
  return [...new Set([...declaration.key, ...Object.keys(declaration.columns)])]
    .filter((name) => real && !real.includes(name))
    .map((name) => ({
      file,
      fault: `declares the column ${name}, which its SQL does not give`,
      remedy: `Select it, or declare one of ${real?.join(', ')}.`,
    }));
};

export const goldColumnsAreTyped: Rule = ({ layer, relation, declaration, declarationFile: file }, { lineage }) =>
  (lineage.relations.get(relation)?.columns ?? [])
    .filter(({ name }) => layer === 'gold' && !declaration.columns[name]?.type)
    .map(({ name }) => ({
      file,
      fault: `is gold, but declares no type for its column ${name}`,
      remedy: `Add "type" under columns.${name}, as PostgreSQL spells it.`,
    }));

export const goldColumnsAreDescribed: Rule = ({ layer, relation, declarationFile: file }, { lineage }) =>
  (lineage.relations.get(relation)?.columns ?? [])
    .filter(({ description }) => layer === 'gold' && !description)
    .map(({ name }) => ({
      file,
      fault: `is gold, but its column ${name} has no description, and inherits none`,
      remedy: `Add "description" under columns.${name}.`,
    }));
