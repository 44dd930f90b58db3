import type { NodeType } from '../core/ids.ts';

const IDS = { title: /(?<![a-z\d])tt(\d{1,10})(?![a-z\d])/gi, person: /(?<![a-z\d])nm(\d{1,10})(?![a-z\d])/gi };
/** The links of IMDb's first years, which MovieLens and Wikipedia still hold. */
const OLD_LINKS = { title: /imdb\.com\/Title\?(\d{7})/gi, person: /imdb\.com\/Name\?(\d{7})/gi };
/** A data frame writes 113277.0 in a column with gaps. Commas part ids only when they cannot be marking thousands. */
const BARE_IDS = /^\d{1,10}(\.0)?$|^\d{4,10}([\s,;|]+\d{4,10})+$/;

/**
 * The keys of the IMDb ids in a cell: ids as such or inside links, one or several. `allowBare` also takes digits alone,
 * as a spreadsheet or MovieLens leaves them.
 */
export function readIds(text: string, type: NodeType, allowBare: boolean): number[] {
  const digits =
    allowBare && BARE_IDS.test(text)
      ? splitIds(text)
      : [...text.matchAll(IDS[type]), ...text.matchAll(OLD_LINKS[type])].map(([, found]) => found);
  const keys = digits.map(Number);
  return keys.every((key) => key > 0 && key < 1e9) ? [...new Set(keys)] : [];
}

/** The parts of a cell that lists ids, as people, a JSON array or a PostgreSQL array would part them. */
export const splitIds = (text: string): string[] => text.split(/[\s,;|[\]{}"']+/).filter(Boolean);

/** The type of id that a heading announces, so that digits alone under it are such ids. */
export function idTypeOf(heading: string): NodeType | null {
  const key = heading.toLowerCase().replace(/[^a-z]/g, '');
  if (!/^[tn]?consts?$|imdb(title|movie|film|name|person|tt)?(ids?|no|number|key)$|^imdb$/.test(key)) return null;
  return /nconst|person|name|actor|director|writer/.test(key) ? 'person' : 'title';
}

/** Whether digits alone are an id in this cell. Under the heading "IMDb" alone, small numbers are ratings. */
export const allowsBareId = (heading: string, text: string, type: NodeType): boolean =>
  idTypeOf(heading) === type && (!/^\W*imdb\W*$/i.test(heading) || /^\d{4}/.test(text));
