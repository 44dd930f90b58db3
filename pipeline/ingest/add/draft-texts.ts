import YAML from 'yaml';
import type { Contract, ContractDeclaration } from '../../sources/contract.ts';

export function contractText(declaration: ContractDeclaration): string {
  const document = new YAML.Document(declaration);
  document.commentBefore =
    ' The types and the key were inferred from one file: check them, and describe the columns.\n' +
    ' mode is replace, append (with "watermark: COLUMN") or upsert (by key).';
  const key = document.get('key');
  if (YAML.isSeq(key)) key.flow = true;
  return document.toString({ flowCollectionPadding: false });
}

/** The source's rows, with the name of each title or person that they refer to. */
export function draftSql({ table, columns }: Contract): string {
  const selected = columns.map(({ name }) => `source.${name}`);
  const joins: string[] = [];
  for (const [type, mart, alias] of [
    ['title_id', 'titles', 'title_name'],
    ['person_id', 'people', 'person_name'],
  ]) {
    const id = columns.find((column) => column.type === type);
    if (!id || columns.some(({ name }) => name === alias)) continue;
    selected.push(`${mart}.name as ${alias}`);
    joins.push(`left join imdb.${mart} on ${mart}.id = source.${id.name}\n`);
  }
  return `select\n  ${selected.join(',\n  ')}\nfrom bronze.bronze_${table} as source\n${joins.join('')}`;
}

export function draftDeclaration({ name, key }: Contract): string {
  const grain = `one row per ${key.length > 0 ? key.join(' and ') : 'row of the file'}`;
  return `description: A first draft over the source ${name}.\ngrain: ${grain}\nkey: [${key.join(', ')}]\n`;
}
