import type { DictionaryEntry } from '../../../console/dictionary/schemas.ts';
import { withQuery } from '../../shared/fetch-json.ts';

export const MODELS = '/';
export const GRAPH = '/graph';
export const GLOSSARY = '/glossary';

export const entryAddress = ({ relation }: Pick<DictionaryEntry, 'relation'>): string => `/models/${relation}`;
export const columnAddress = (column: string): string => withQuery(GRAPH, { column });
export const modelInGraph = (model: string): string => withQuery(GRAPH, { model });

/** `imdb.titles.rating` is `rating` of `imdb.titles`. Only the column's own name can hold more dots. */
export function splitColumn(id: string): { relation: string; name: string } {
  const parts = id.split('.');
  return { relation: parts.slice(0, 2).join('.'), name: parts.slice(2).join('.') };
}
