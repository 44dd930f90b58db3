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
  /** All the namesakes, likeliest first. */
  candidates: number[];
}

/** Services disagree on years, by premiere or release. So an obscure title cannot win on its year over one this much better known. */
const FAR_BETTER_KNOWN = { times: 100, votes: 10_000 };

const preferring = <T>(all: T[], isBetter: (one: T) => boolean): T[] =>
  all.some(isBetter) ? all.filter(isBetter) : all;

/** Picks the one title that a name and a year can mean. Fame orders the candidates, but never picks among them. */
export function chooseTitle(year: number | null, namesakes: Namesake[]): Choice {
  const yearsOff = (title: Namesake): number => (year === null ? 0 : Math.abs((title.year ?? 0) - year));
  const near = namesakes.filter((title) => yearsOff(title) <= 1);
  const closest = preferring(near, (title) => yearsOff(title) === 0);
  const [best, ...equals] = preferring(closest, ({ local }) => !local);

  const rivalVotes = Math.max(FAR_BETTER_KNOWN.votes, FAR_BETTER_KNOWN.times * (best?.votes ?? 0));
  const doubtful = equals.length > 0 || near.some(({ votes }) => (votes ?? 0) >= rivalVotes);
  const candidates = namesakes
    .toSorted(
      (a, b) => Math.max(1, yearsOff(a)) - Math.max(1, yearsOff(b)) || (b.votes ?? 0) - (a.votes ?? 0) || a.key - b.key,
    )
    .map(({ key }) => key);
  return { key: best && !doubtful ? best.key : null, doubtful, candidates };
}
