/** A title that bears a row's name. */
export interface Namesake {
  key: number;
  year: number | null;
  votes: number | null;
  /** It bears the name only as a local title. */
  local: boolean;
}

export interface Choice {
  /** Null unless exactly one title fits. */
  key: number | null;
  /** More than one fits. */
  doubtful: boolean;
  /** The likeliest namesakes, in order. */
  candidates: number[];
}

/** Services disagree on years, by premiere or release. So an obscure title cannot win on its year over one this much better known. */
const FAR_BETTER_KNOWN = { times: 100, votes: 10_000 };

const preferring = <T>(all: T[], isBetter: (one: T) => boolean): T[] =>
  all.some(isBetter) ? all.filter(isBetter) : all;

export const MAX_CANDIDATES = 5;

type Dated = { year: number | null };

const yearsBetween = (year: number | null, title: Dated): number =>
  year === null ? 0 : Math.abs((title.year ?? 0) - year);

/** Any title fits a row without a year; a title without a year fits no other row. */
export const isAboutYear = (year: number | null, title: Dated): boolean => yearsBetween(year, title) <= 1;

/** Picks the one title that a name and a year can mean. Fame orders the candidates, but never picks among them. */
export function chooseTitle(year: number | null, namesakes: Namesake[]): Choice {
  const yearsOff = (title: Namesake): number => yearsBetween(year, title);
  const near = namesakes.filter((title) => isAboutYear(year, title));
  const closest = preferring(near, (title) => yearsOff(title) === 0);
  const [best, ...equals] = preferring(closest, ({ local }) => !local);

  const rivalVotes = Math.max(FAR_BETTER_KNOWN.votes, FAR_BETTER_KNOWN.times * (best?.votes ?? 0));
  const doubtful = equals.length > 0 || near.some(({ votes }) => (votes ?? 0) >= rivalVotes);
  const candidates = namesakes
    .toSorted(
      (a, b) => Math.max(1, yearsOff(a)) - Math.max(1, yearsOff(b)) || (b.votes ?? 0) - (a.votes ?? 0) || a.key - b.key,
    )
    .slice(0, MAX_CANDIDATES)
    .map(({ key }) => key);
  return { key: best && !doubtful ? best.key : null, doubtful, candidates };
}
