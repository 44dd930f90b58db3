import { readdirSync, readFileSync } from 'node:fs';
import { MATCHED_MARTS } from '../../matching/titles-named.ts';
import { bronzeModelOf } from '../compile/bronze-model.ts';
import type { ModelText } from '../compile/compile-model.ts';
import { declarationSchema } from '../compile/declaration.ts';
import type { Contract } from '../sources/contract.ts';
import { readChoices } from './choices.ts';
import { fillMatches, type MatchedContract } from './fill-matches.ts';

const MATCHER = new URL('../../matching/', import.meta.url);

/** It counts in the fingerprint as a model's SQL does, so an upgrade that matches differently matches again. */
const readMatcher = (): string[] =>
  readdirSync(MATCHER)
    .filter((name) => /(?<!\.test)\.[jt]s$/.test(name))
    .map((name) => readFileSync(new URL(name, MATCHER), 'utf8'));

const COLUMNS = {
  title_id: { type: 'bigint', description: 'The title that the row names, as in imdb.titles.id. Null unless matched.' },
  match: { type: 'text', description: 'How the row fared: matched, doubtful or none.' },
  candidates: { type: 'bigint[]', description: 'Up to five other titles that the row may mean, likeliest first.' },
  exact_match: { type: 'boolean', description: "The title has the row's very name and year, or you chose it." },
};

function shapeSql({ columns, match }: MatchedContract, bronze: string): string {
  const compared = [
    `source."${match.name}"::text in (titles.name, titles.original_name)`,
    match.year && `source."${match.year}"::text = titles.year::text`,
    match.kind && `source."${match.kind}"::text = titles.kind`,
  ];
  return `-- The matcher makes the rows. This query shows only what they are made from.
select
  ${columns.map(({ name }) => `source."${name}"`).join(',\n  ')},
  titles.id as title_id,
  case when titles.id is null then 'none' else 'matched' end as match,
  array[titles.id] as candidates,
  titles.id is not null as exact_match
from ${bronze} as source
left join imdb.titles as titles
  on ${compared.filter(Boolean).join('\n  and ')}
`;
}

async function matchModelOf(contract: MatchedContract): Promise<ModelText> {
  const bronze = bronzeModelOf(contract);
  const source = `bronze.${bronze.name}`;
  const choices = await readChoices(contract);
  return {
    ...bronze,
    name: `silver_${contract.table}`,
    layer: 'silver',
    sql: shapeSql(contract, source),
    declaration: declarationSchema.parse({
      description: `The rows of the source ${contract.name}, each with the title that it names.`,
      grain: bronze.declaration.grain,
      key: contract.key,
      columns: COLUMNS,
    }),
    computed: {
      needs: MATCHED_MARTS.map((mart) => `imdb.${mart}`),
      stamp: JSON.stringify([[...choices].sort(), readMatcher()]),
      fill: (job) => fillMatches(job, { contract, source, choices }),
    },
  };
}

/** `silver.silver_NAME`, for each source whose contract has `match`. */
export const matchModelsOf = (contracts: Contract[]): Promise<ModelText[]> =>
  Promise.all(contracts.filter((contract): contract is MatchedContract => Boolean(contract.match)).map(matchModelOf));
