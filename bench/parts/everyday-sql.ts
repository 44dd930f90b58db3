import { withClient } from '../../db/connections.ts';
import { drawPeople, random } from '../draws.ts';
import { millisecondsOf, percentile } from '../measure.ts';
import { compare } from '../report.ts';
import type { Rig, Side } from '../rig.ts';
import { takeTurns } from '../take-turns.ts';

const EACH_TURN = 50;
const MARTS = { ours: ['titles', 'people', 'credits'], baseline: ['titles', 'people', 'roles'] };

/** A query as a person would type it, in the form that each side's indexes serve. */
type Everyday = () => Record<Side, string>;

async function drawQueries(rig: Rig): Promise<Record<string, Everyday>> {
  const people = await drawPeople(rig, 1000);
  const bySubstring = async (mart: string): Promise<Everyday> => {
    const parts = await rig.query<{ part: string }>(
      'ours',
      `select substring(name from '[A-Za-z]{6,}') as part from imdb.${mart} where name ~ '[A-Za-z]{6}'
       order by random() limit 1000`,
    );
    return () => {
      const pattern = `'%${random.pick(parts).part}%'`;
      const select = `select * from imdb.${mart} where`;
      return { ours: `${select} name ilike ${pattern}`, baseline: `${select} upper(name) like upper(${pattern})` };
    };
  };
  return {
    "a person's credits": () => {
      const titlesOf = (credits: string, person: number): string =>
        `select t.name, t.year from imdb.${credits} c join imdb.titles t on t.id = c.title_id where c.person_id = ${person}`;
      const person = random.pick(people);
      return { ours: titlesOf('credits', person), baseline: titlesOf('roles', person) };
    },
    'titles by a part of the name': await bySubstring('titles'),
    'people by a part of the name': await bySubstring('people'),
    'the top titles by votes': () => ({
      ours: 'select * from imdb.titles order by votes desc nulls last limit 100',
      baseline: 'select * from imdb.titles order by votes desc limit 100',
    }),
  };
}

/** What someone in psql or a BI tool asks of the three public marts. */
export async function compareEverydaySql(rig: Rig): Promise<void> {
  for (const [name, draw] of Object.entries(await drawQueries(rig))) {
    const turns = new Map<number, Record<Side, string>[]>();
    const timeTurn = (side: Side, turn = -1): Promise<number[]> =>
      withClient(rig.urls[side], async (client) => {
        const queries = turns.get(turn) ?? Array.from({ length: EACH_TURN }, draw);
        turns.set(turn, queries);
        const times: number[] = [];
        for (const query of queries) times.push(await millisecondsOf(() => client.query(query[side])));
        return times;
      });
    const { ours, baseline } = await takeTurns(rig, MARTS, timeTurn, timeTurn);
    compare(`SQL: ${name}, p50`, 'ms', percentile(ours, 50), percentile(baseline, 50), 1);
  }
}
