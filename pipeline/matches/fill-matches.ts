import { countOf, formatCount } from '../../core/format.ts';
import { formatId } from '../../core/ids.ts';
import type { TitleMatch } from '../../matching/choose-title.ts';
import { readKind } from '../../matching/kinds.ts';
import { findPresent, matchEach, type Wanted } from '../../matching/match-titles.ts';
import type { Tables } from '../../matching/titles-named.ts';
import type { FillJob } from '../compile/model.ts';
import type { Contract } from '../sources/contract.ts';
import { CHOICE_HEADINGS, type Choices, choiceKey, choicesFileOf } from './choices.ts';

export type MatchedContract = Contract & { match: NonNullable<Contract['match']> };

interface MatchedSource {
  contract: MatchedContract;
  /** The relation of its bronze model. */
  source: string;
  choices: Choices;
}

/** One of the distinct things that a source's rows ask for. `asked` is how its rows are found again. */
type Question = Wanted & { asked: string };

const ANSWERS_AT_ONCE = 5_000;
const DOUBTS_SHOWN = 10;

/** The name, year and kind of a row of `source`, as one JSON text. A date gives its year. */
function askedSql({ name, year, kind }: MatchedContract['match']): string {
  const textOf = (column: string | undefined): string => (column ? `source."${column}"::text` : 'null::text');
  return `json_build_array(${textOf(name)}, substring(${textOf(year)} from '\\d{4}')::integer, ${textOf(kind)})::text`;
}

function toQuestion({ asked }: { asked: string }): Question {
  const [name, year, kind] = JSON.parse(asked) as [string | null, number | null, string | null];
  return { asked, name: name ?? '', year, kind: readKind(kind ?? '') };
}

/** The user's choices come first, so that the titles which they name are taken. */
async function* answer(tables: Tables, all: Question[], choices: Choices): AsyncGenerator<[Question, TitleMatch]> {
  const present = await findPresent(
    tables,
    [...choices.values()].filter((key) => key !== null),
  );
  const open: Question[] = [];
  for (const question of all) {
    const chosen = choices.get(choiceKey(question.name, question.year));
    const key = chosen && present.has(chosen) ? chosen : null;
    if (chosen === undefined) open.push(question);
    else yield [question, { status: key ? 'matched' : 'none', key, exact: key !== null, candidates: [] }];
  }
  for await (const [place, match] of matchEach(tables, open, present)) yield [open[place] as Question, match];
}

function describeDoubts(contract: Contract, doubts: [Question, TitleMatch][]): string {
  const lines = doubts.slice(0, DOUBTS_SHOWN).map(([{ name, year }, { candidates }]) => {
    const ids = candidates.map((key) => formatId('title', key));
    return `\n  ${JSON.stringify(name)}${year ? ` (${year})` : ''} may be ${ids.join(' or ')}`;
  });
  return (
    `${countOf(doubts.length, 'name is', 'names are')} doubtful. To settle one, add a row to ` +
    `${choicesFileOf(contract)}, whose header is ${CHOICE_HEADINGS.join(',')}.${lines.join('')}`
  );
}

/** Matches each distinct name and year once, against the titles of the build that is being made. */
export async function fillMatches(job: FillJob, { contract, source, choices }: MatchedSource): Promise<number> {
  const { client, table, tableOf, log } = job;
  const tables: Tables = {
    table: (mart) => tableOf(`imdb.${mart}`) as string,
    query: async (text, values) => (await client.query(text, values)).rows,
  };
  const [asked, rows] = [askedSql(contract.match), `${tableOf(source)} as source`];
  const questions = (await tables.query<Question>(`select distinct ${asked} as asked from ${rows} order by 1`)).map(
    toQuestion,
  );

  await client.query(`
    create temporary table answers (asked text, key bigint, status text, candidates bigint[], exact boolean)
    on commit drop`);
  const unsaved: object[] = [];
  const save = (): Promise<unknown> =>
    client.query('insert into answers select * from json_populate_recordset(null::answers, $1)', [
      JSON.stringify(unsaved.splice(0)),
    ]);
  const doubts: [Question, TitleMatch][] = [];
  let matched = 0;
  for await (const [question, match] of answer(tables, questions, choices)) {
    if (match.status === 'matched') matched++;
    if (match.status === 'doubtful') doubts.push([question, match]);
    if (unsaved.push({ asked: question.asked, ...match }) === ANSWERS_AT_ONCE) await save();
  }
  await save();

  log('info', `Matched ${formatCount(matched)} of ${countOf(questions.length, 'name')} to a title.`);
  if (doubts.length > 0) log('warn', describeDoubts(contract, doubts));
  const known = new Set(questions.map(({ name, year }) => choiceKey(name, year)));
  const stray = [...choices.keys()].find((row) => !known.has(row));
  if (stray)
    log('warn', `${choicesFileOf(contract)} settles ${JSON.stringify(stray)}, but no row has that name and year.`);

  const { rowCount } = await client.query(`
    insert into ${table}
    select source.*, answers.key, answers.status, answers.candidates, answers.exact
    from ${rows}
    join answers on answers.asked = ${asked}`);
  return rowCount ?? 0;
}
