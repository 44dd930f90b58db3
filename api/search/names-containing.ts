import type { NodeType } from '../../core/ids.ts';
import type { Marts } from '../../db/marts.ts';
import { byFame, firstOfEachNode, NAME_COLUMNS, type Name, namesIn } from '../../db/search-names.ts';
import { knownNamesOf } from '../names/known-names.ts';
import { allows } from '../names/lookup.ts';
import { queryNames, SELECT_NAMES } from '../names/stored-names.ts';
import { escapeLike } from '../names/text-patterns.ts';
import type { SearchQuery } from './schemas.ts';

const HAS_TRIGRAM = /[\p{L}\p{Nd}]{3}/u;

/** The forms of each letter of a text, as code points in hexadecimal. `ilike` would depend on the database's locale. */
const casesOf = (text: string): string[][] =>
  [...text].map((letter) =>
    [letter, letter.toLowerCase(), letter.toUpperCase()]
      .filter((form) => [...form].length === 1)
      .map((form) => form.codePointAt(0)?.toString(16).padStart(8, '0') ?? ''),
  );

/** A regular expression for the text in any letter case, given how its dialect writes a code point. */
const inAnyCase = (text: string, write: (code: string) => string): string =>
  casesOf(text)
    .map((forms) => `[${forms.map(write).join('')}]`)
    .join('');

/** A `like` pattern for the lower-case name that lets through all that the regular expression would, and is quicker. */
const roughPattern = (text: string): string =>
  `%${escapeLike(text).replace(/(?!\p{ASCII})\p{Changes_When_Casemapped}/gu, '_')}%`.toLowerCase();

/** The trigram indexes serve the regular expression. Without a trigram every name is read, so the quicker test goes first. */
function containingSql(marts: Marts, type: NodeType | undefined, hasTrigram: boolean): string {
  const [roughly, exactly] = ['lower(name collate "C") like (select $1::text)', 'name ~ (select $2::text)'];
  const holdsText = hasTrigram ? `${roughly} and ${exactly}` : `case when ${roughly} then ${exactly} end`;
  const titles = [
    `select id, 0 as place, year, imdb.search_title_fame(votes, degree) as fame, kind, name, '' as key
     from ${marts.table('titles')} where ${holdsText}`,
    `select distinct on (id) ${NAME_COLUMNS} from ${namesIn(marts, 'title')} where place > 0 and ${holdsText}
     order by id, place`,
  ];
  const people = [`select ${NAME_COLUMNS} from ${namesIn(marts, 'person')} where ${holdsText}`];
  const best = (type ? { title: titles, person: people }[type] : [...titles, ...people]).map(
    (names) => `(select * from (${names}) as names order by fame desc, id limit (select $3::integer))`,
  );
  return `${SELECT_NAMES} from (${best.join(' union all ')}) as found`;
}

/** The best-known names that hold the text as it was typed, letter case aside. A common text needs only those in memory. */
export async function namesContaining(marts: Marts, { q, type, limit }: SearchQuery): Promise<Name[]> {
  const text = q.normalize();
  const pageOf = (names: Name[]): Name[] => firstOfEachNode(names, (name) => name).slice(0, limit);
  const { names, leastFame } = await knownNamesOf(marts);
  const pattern = new RegExp(
    inAnyCase(text, (code) => `\\u{${code}}`),
    'u',
  );
  const wellKnown = pageOf(
    names.names.filter((name) => name.fame > leastFame && allows({ type }, name) && pattern.test(name.name)),
  );
  if (wellKnown.length === limit) return wellKnown;

  const values = [roughPattern(text), inAnyCase(text, (code) => `\\U${code}`), limit];
  return pageOf((await queryNames(marts, containingSql(marts, type, HAS_TRIGRAM.test(text)), values)).sort(byFame));
}
