import YAML from 'yaml';
import type { Contract, ContractDeclaration } from '../../sources/contract.ts';

export function contractText(declaration: ContractDeclaration): string {
  const document = new YAML.Document(declaration);
  document.commentBefore =
    ' The types and the key were inferred from the source as it was: check them, and describe the columns.\n' +
    ' mode is replace, append (with "watermark: COLUMN") or upsert (by key).';
  for (const setting of ['key', 'command', 'paging', 'match']) {
    const node = document.get(setting);
    if (YAML.isCollection(node)) node.flow = true;
  }
  return document.toString({ flowCollectionPadding: false, lineWidth: 0 });
}

/** The source's rows, with the name of each title or person that they refer to. */
export function draftSql({ table, match, ...contract }: Contract): string {
  const columns = [...contract.columns, ...(match ? [{ name: 'title_id', type: 'title_id' }] : [])];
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
  return `select\n  ${selected.join(',\n  ')}\nfrom ${match ? 'silver.silver' : 'bronze.bronze'}_${table} as source\n${joins.join('')}`;
}

export function draftDeclaration({ name, key }: Contract): string {
  const grain = `one row per ${key.length > 0 ? key.join(' and ') : 'row of the file'}`;
  return `description: A first draft over the source ${name}.\ngrain: ${grain}\nkey: [${key.join(', ')}]\n`;
}
