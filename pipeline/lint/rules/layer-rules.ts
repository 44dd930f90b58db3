import type { SelectStmt } from 'libpg-query';
import { LAYERS, type Layer } from '../../compile/model.ts';
import { objectsIn } from '../../compile/syntax-tree.ts';
import type { Rule } from '../rule.ts';

const isStaging = (relation: string): boolean => relation.startsWith('staging.');

export const onlyBronzeReadsStaging: Rule = ({ layer, inputs }) =>
  inputs
    .filter((input) => layer !== 'bronze' && isStaging(input))
    .map((input) => ({
      fault: `reads ${input}, which only bronze may read`,
      remedy: `Read ${input.replace('staging.', 'bronze.bronze_')} instead.`,
    }));

export const bronzeReadsOneSource: Rule = ({ layer, inputs }) => {
  if (layer !== 'bronze' || (inputs.length === 1 && inputs.every(isStaging))) return [];
  return [
    {
      fault: `is bronze, so it must read exactly one source, but it reads ${inputs.join(' and ') || 'nothing'}`,
      remedy: 'Read one staging table, or move the model to models/silver/.',
    },
  ];
};

/** By JOIN or by a comma, at any depth. */
export const joins = (ast: SelectStmt): boolean =>
  objectsIn(ast).some((object) => 'JoinExpr' in object || ((object as SelectStmt).fromClause ?? []).length > 1);

export const bronzeHasNoJoins: Rule = ({ layer, ast }) => {
  if (layer !== 'bronze' || !joins(ast)) return [];
  return [{ fault: 'is bronze, but has a join', remedy: 'Move the join to a model in models/silver/.' }];
};

/** The built-in marts are finished data to a user, whose own silver models may start from them. */
export const readsNoLaterLayer: Rule = ({ layer, origin, inputs }, { modelOf }) =>
  inputs
    .flatMap((input) => modelOf(input) ?? [])
    .filter((input) => !(layer === 'silver' && origin !== 'built-in' && input.origin === 'built-in'))
    .filter((input) => input.layer !== 'draft' && LAYERS.indexOf(input.layer) > LAYERS.indexOf(layer))
    .map((input) => ({
      fault: `is ${layer}, but reads ${input.relation}, which is in a later layer`,
      remedy: `Read what ${input.relation} is made from, or move this model to models/${input.layer}/.`,
    }));

export const publishedReadsNoDraft: Rule = ({ layer, needs }, { modelOf }) =>
  needs
    .filter((input) => layer !== 'draft' && modelOf(input)?.layer === 'draft')
    .map((draft) => ({
      fault: `is ${layer}, but reads the draft ${draft}`,
      remedy: 'Promote the draft, or make this model a draft too.',
    }));

const PREFIXED: Layer[] = ['bronze', 'silver'];

export const nameFitsLayer: Rule = ({ name, layer }) => {
  const claimed = LAYERS.find((other) => name.startsWith(`${other}_`));
  const bare = claimed ? name.slice(claimed.length + 1) : name;
  const fitting = PREFIXED.includes(layer) ? `${layer}_${bare}` : bare;
  if (name === fitting || (layer === 'draft' && claimed === 'draft')) return [];
  const move = claimed && PREFIXED.includes(claimed) ? `, or move it to models/${claimed}/` : '';
  return [
    {
      fault: `is ${layer === 'draft' ? 'a draft' : layer} by its folder, but its name does not fit that layer`,
      remedy: `Rename it to ${fitting}.sql${move}.`,
    },
  ];
};
