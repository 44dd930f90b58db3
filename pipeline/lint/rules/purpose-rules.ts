import type { SelectStmt } from 'libpg-query';
import { hasReaders } from '../../compile/model.ts';
import { objectsIn } from '../../compile/syntax-tree.ts';
import type { Rule } from '../rule.ts';
import { joins } from './layer-rules.ts';

/** The parts of a parse tree that change which rows there are. ORDER BY is not one. */
const ROW_CHANGERS = /^((where|group|having|distinct)Clause|limit(Count|Offset)|larg|RangeTableSample)$/;

function changesRows(ast: SelectStmt): boolean {
  return joins(ast) || objectsIn(ast).some((object) => Object.keys(object).some((key) => ROW_CHANGERS.test(key)));
}

export const noPassThrough: Rule = ({ layer, relation, inputs, ast }, { lineage, modelOf }) => {
  const traced = lineage.relations.get(relation);
  const [input, other] = inputs.map(modelOf);
  if (!traced || !input || other) return [];
  // Readers cannot see bronze, so handing them a source as it is takes a model.
  if (input.layer === 'bronze' && hasReaders(layer)) return [];
  if (changesRows(ast) || !traced.columns.every(({ copyOf }) => copyOf)) return [];
  const isHidden = input.layer === 'silver' && layer !== 'silver';
  return [
    {
      fault: `only passes on the rows of ${input.relation}`,
      remedy: `Remove it, and ${isHidden ? `move ${input.name}.sql to its folder` : `read ${input.relation} directly`}.`,
    },
  ];
};

const unlessBroken = (isComplete: boolean): string =>
  isComplete ? '' : ', unless a model that cannot be built reads it';

export const noUnusedSource: Rule = ({ origin, layer, relation, inputs }, { readersOf, isComplete }) => {
  if (origin !== 'generated' || layer !== 'bronze') return [];
  if ([relation, ...inputs].flatMap(readersOf).some((reader) => reader !== relation)) return [];
  return [
    {
      fault: 'is the bronze model of a source that no model reads',
      remedy: `Read ${relation} in a model, or remove the contract${unlessBroken(isComplete)}.`,
    },
  ];
};

export const noOrphanModel: Rule = ({ origin, layer, relation }, { readersOf, isComplete }) => {
  if (origin === 'generated' || hasReaders(layer) || readersOf(relation).length > 0) return [];
  return [
    {
      fault: `is an orphan: no model reads it, and readers cannot see ${layer}`,
      remedy: `Read it in a gold model, or remove it${unlessBroken(isComplete)}.`,
    },
  ];
};
