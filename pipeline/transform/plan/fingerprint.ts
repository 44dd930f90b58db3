import { hash } from 'node:crypto';
import type { Model } from '../../compile/model.ts';
import { findNodes, nameParts } from '../../compile/syntax-tree.ts';

const POSITIONS = /^(location|name_location|(rexpr_)?list_(start|end))$/;

const digest = (text: string): string => hash('sha256', text);

/**
 * What a model does, apart from its inputs. Comments, layout, descriptions and how it is shown do not count, so
 * editing them rebuilds nothing. The text of the product's SQL functions counts for the models that call one.
 */
export function definitionOf({ ast, declaration, computed }: Model, functionsSql: string): string {
  const { description, grain, attribution, logo, expires, serve, extends: nodes, columns, ...behaviour } = declaration;
  const contract = Object.entries(columns).flatMap(([name, { description, label, show, ...column }]) =>
    column.type || column.notNull || column.references ? [[name, column]] : [],
  );
  const declared = JSON.stringify([behaviour, contract]);
  const callsFunctions =
    findNodes(ast, 'FuncCall').some(({ funcname }) => nameParts(funcname)[0] === 'imdb') ||
    /imdb\.\w+\s*\(/.test(declared);
  const syntax = JSON.stringify(ast, (key, value) => (POSITIONS.test(key) ? undefined : value));
  return digest(syntax + declared + (callsFunctions ? functionsSql : '') + (computed?.stamp ?? ''));
}

/** The table that holds a definition's rows over these inputs: equal names mean equal contents. */
export function tableNameOf(relation: string, definition: string, inputs: string[]): string {
  return `${relation}__${digest([relation, definition, ...inputs].join(' ')).slice(0, 10)}`;
}
