import { setImmediate } from 'node:timers/promises';
import { addTo } from '../core/groups.ts';
import { Latest } from '../core/latest.ts';
import type { Namesake } from './choose-title.ts';
import { type Form, formsOf } from './name-forms.ts';
import { isNumber } from './plain-words.ts';
import { bestKnownTitles, MATCHED_MARTS, type NamedTitle, type Tables } from './titles-named.ts';

/** The best-known titles by each form of their names. An obscure title is found by its exact name alone. */
export type Lookalikes = Map<string, { title: NamedTitle; part: Form['part'] }[]>;

/** About 5 ms of work, after which a server's other requests get their turn. */
const NAMES_AT_ONCE = 500;

async function indexTitles(tables: Tables): Promise<Lookalikes> {
  const index: Lookalikes = new Map();
  for (const [at, title] of (await bestKnownTitles(tables)).entries()) {
    if (at % NAMES_AT_ONCE === 0) await setImmediate();
    for (const { key, part } of formsOf(title.name)) addTo(index, key, { title, part });
  }
  return index;
}

const latest = new Latest<Lookalikes>();

/** A table's name holds its fingerprint, so the index is made once and kept until other tables are asked for. */
export function loadLookalikes(tables: Tables): Promise<Lookalikes> {
  const names = MATCHED_MARTS.map((mart) => tables.table(mart));
  return latest.for(names, () => indexTitles(tables));
}

/** With one of these words, or a number, "Salt: …" is a film about Salt or one after it. */
const COMPANION =
  /^(making|behind|inside|documentary|featurette|trailer|teaser|special|reunion|live|concert|tour|game|short|series|season|prologue|epilogue|prequel|sequel|extras|bonus|deleted|scenes|sing)$/;

type Likeness = Pick<Namesake, 'likeness' | 'needsYear'>;

/** How alike two names are that share a form: the row's, and a part of the title's. Null if that tells nothing. */
function compare(row: Form, part: Form['part']): Likeness | null {
  if (row.part === 'whole') {
    if (part === 'whole') return { likeness: 'respelled', needsYear: false };
    // "Mad Max" is a film of its own, but "The Empire Strikes Back" can be nothing else.
    return { likeness: 'shorter', needsYear: row.words < 2 || part === 'head' || part === 'unowned' };
  }
  if (row.part === 'gap' || row.part === 'ends') {
    return part === row.part || part === 'whole' ? { likeness: 'shorter', needsYear: row.part === 'gap' } : null;
  }
  const isAnotherWork = row.without.some((word) => COMPANION.test(word) || (row.part === 'head' && isNumber(word)));
  const isTooCommon = row.part === 'tail' && row.words < 2;
  return part !== 'whole' || isAnotherWork || isTooCommon ? null : { likeness: 'longer', needsYear: true };
}

/** The well-known titles whose names are this one, spelled another way or with a part more or less. */
export function findLookalikes(index: Lookalikes, name: string): (Likeness & { title: NamedTitle })[] {
  return formsOf(name).flatMap((form) =>
    (index.get(form.key) ?? []).flatMap(({ title, part }) => {
      const likeness = compare(form, part);
      return likeness ? [{ title, ...likeness }] : [];
    }),
  );
}
