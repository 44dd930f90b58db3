/**
 * What each difference between a query and a name costs, in powers of ten of fame:
 * a match that costs 2 ties with a perfect match that is a hundred times less known.
 */
export const COSTS = {
  /** Accents or punctuation differ. */
  folded: 0.3,
  /** An original or a local title. */
  otherName: 0.5,
  /** A year or a kind is read as a hint, and not as a part of the name. */
  hint: 1,
  /** The same, though some name is the whole query. */
  hintOverName: 4,
  yearOffByOne: 3,
  wrongHint: 7,

  // For each word of the query.
  joined: 0.5,
  synonym: 0.6,
  unfinished: 0.8,
  /** Unfinished, though another word follows: "chris nolan". */
  shortened: 1.4,
  firstTypo: 2.4,
  furtherTypo: 1,
  reordered: 0.7,
  addedFiller: 1.3,
  addedWord: 7,

  // For what the query leaves out of the name.
  partial: 1.7,
  skippedStart: 0.3,
  skippedWord: 0.08,
  skippedFiller: 0.4,
  skippedInitial: 1,
} as const;

export const costOfTypos = (count: number): number => COSTS.firstTypo + (count - 1) * COSTS.furtherTypo;
