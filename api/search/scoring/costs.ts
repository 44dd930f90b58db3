/**
 * What each difference between a query and a name costs, in powers of ten of fame:
 * a match that costs 2 ties with a perfect match that is a hundred times less known.
 */
export const COSTS = {
  /** Accents or punctuation differ. */
  folded: 0.3,
  /** An original or a local title. */
  otherName: 0.5,
  /** A year, a kind, an edition or a file's tags are not read as a part of the name. */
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
  /** A person's surname, after a given name that is not theirs or is spelled past recognition. */
  otherGivenName: 8.5,
  addedWord: 10,

  // For what the query leaves out of the name.
  partial: 1.7,
  skippedStart: 0.3,
  skippedWord: 0.08,
  skippedFiller: 0.4,
  skippedInitial: 1,

  // For reading the query as more than a name.
  credit: 1,
  /** The person in a credit is named by surname alone. */
  surname: 0.5,
  character: 2.4,
  /** A word of it is unfinished or spelled otherwise. Some real name most likely fits as well. */
  looseCharacter: 3,
  /** The rest of a character's name, or of a title that initials stand for a part of. */
  restOfName: 0.3,
  /** For each place below top billing. */
  billing: 0.04,
  numberInSeries: 1.5,
  nickname: 1.4,
  initials: 1.5,
  /** Up to three letters, which also begin many names. */
  fewInitials: 2.6,
} as const;

export const costOfTypos = (count: number): number => COSTS.firstTypo + (count - 1) * COSTS.furtherTypo;
