import type { Project } from '../project.ts';
import { type Entry, type EntryColumn, listEntries } from './entries.ts';
import { arrowsAmong, toMermaid } from './mermaid.ts';
import { findUnused, modelFlow, reach, valueFlow } from './reach.ts';
import { traceProject } from './trace-project.ts';

export const DICTIONARY_COMMAND = 'npm run dictionary';

const INTRODUCTION = `# Data dictionary

Generated from the contracts and the models by \`${DICTIONARY_COMMAND}\`; edit those, not this page. It covers the
built-in ones. The console's [dictionary](lineage.md#the-dictionary) adds your own, with row counts and SQL.`;

const code = (text: string): string => `\`${text}\``;
const prose = (text: string | null): string => (text ?? '').replace(/[\\|<*]/g, '\\$&').replace(/\s+/g, ' ');

function table(headings: string[], rows: string[][]): string {
  return [headings, headings.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

function describeEntry(entry: Entry, lastHeading: string, lastCell: (column: EntryColumn) => string): string {
  const facts = {
    Grain: prose(entry.grain),
    Key: entry.key.map(code).join(', '),
    Indexes: entry.indexes.map(code).join(', '),
    Tests: entry.tests.map(({ name }) => prose(name)).join('; '),
  };
  const rows = entry.columns.map((column) => [
    code(column.name),
    column.type ?? '',
    prose(column.description),
    lastCell(column),
  ]);
  return [
    `### ${entry.layer === 'source' ? entry.name : entry.relation}`,
    prose(entry.description),
    table(['Column', 'Type', 'Description', lastHeading], rows),
    Object.entries(facts)
      .flatMap(([name, fact]) => (fact ? [`- ${name}: ${fact}`] : []))
      .join('\n'),
  ].join('\n\n');
}

/** The manual's page on every source and model, as Markdown. */
export function renderDictionary(project: Project): string {
  const lineage = traceProject(project);
  const [problem] = [...project.problems, ...lineage.problems];
  if (problem) throw new Error(`${problem.file}: ${problem.message}.`);
  const entries = listEntries(project, lineage);
  const sources = entries.filter(({ layer }) => layer === 'source');
  const headings = new Map(
    sources.flatMap(({ name, columns }) => columns.map(({ id, field }) => [id, `${name} ${code(field ?? '')}`])),
  );
  const unused = new Set(findUnused(project, lineage));
  const { up } = valueFlow(lineage);
  const originsOf = ({ id }: EntryColumn): string =>
    reach([id], up)
      .flatMap((column) => headings.get(column) ?? [])
      .join(', ');
  const headingOf = ({ id, field = '' }: EntryColumn): string => code(field) + (unused.has(id) ? ' (unused)' : '');
  const models = (test: (entry: Entry) => boolean): string[] =>
    entries.filter(test).map((entry) => describeEntry(entry, 'Values from', originsOf));
  const relations = [...lineage.relations.keys()];

  return `${[
    INTRODUCTION,
    '## Marts',
    'What SQL and BI users read.',
    ...models(({ layer, internal }) => layer === 'gold' && !internal),
    '## Marts for the API',
    'BI users do not see these, and their shape may change with any release.',
    ...models(({ internal }) => internal),
    '## Silver',
    ...models(({ layer }) => layer === 'silver'),
    '## Sources',
    'Each has a view in `bronze` with these columns. No mart depends on one that is marked unused.',
    ...sources.map((entry) => describeEntry(entry, 'In the file', headingOf)),
    '## The graph of models',
    `\`\`\`mermaid\n${toMermaid(relations, arrowsAmong(relations, modelFlow(lineage).up))}\n\`\`\``,
  ].join('\n\n')}\n`;
}
