import { familyOf, isOfKind, mayBeOfKind } from './kinds.ts';
import type { Reading } from './readings.ts';
import type { NamedTitle } from './titles-named.ts';

/** How far a row's name is from a title's: the same, spelled another way, or with a part less or more. */
const DISTANCES = { same: 0, respelled: 1, shorter: 2, longer: 3 };

/** A title that bears a row's name, or one like it. */
export interface Namesake {
  title: NamedTitle;
  /** The reading of the row that led to it, and that reading's place among them all. */
  reading: Reading;
  place: number;
  likeness: keyof typeof DISTANCES;
  /** The likeness is too slight to stand without a year that agrees. */
  needsYear: boolean;
}

export interface TitleMatch {
  /** `doubtful` when several titles fit, or one fits that another row has a better claim to. */
  status: 'matched' | 'doubtful' | 'none';
  /** The title's key, when it is matched. */
  key: number | null;
  /** The title has the row's name as it is written, and its year if it gives one. */
  exact: boolean;
  /** The keys of the likeliest other titles, in order. */
  candidates: number[];
}

export interface Decision {
  match: TitleMatch;
  /** The row may well mean another work, such as the short film that came before it, or a film about it. */
  isWeak: boolean;
  /** For a row that fits nothing, the series of which it may be an episode: "Salt: Brine" of "Salt". */
  series?: number;
}

export const MAX_CANDIDATES = 5;

/** Services disagree on years and names, so an obscure title cannot win on those over one this much better known. */
const FAR_BETTER_KNOWN = { times: 100, fame: 10_000 };

const outshines = (a: Namesake, b: Namesake): boolean =>
  a.title.fame >= Math.max(FAR_BETTER_KNOWN.fame, FAR_BETTER_KNOWN.times * b.title.fame);

const distanceOf = ({ likeness }: Namesake): number => DISTANCES[likeness];

function yearsOff({ reading, title }: Namesake): number {
  if (reading.year === null) return 0;
  const later = reading.year - (title.year ?? 0);
  // A season comes any number of years after its series began.
  return reading.isSeries && title.year !== null && later > 1 ? 1 : Math.abs(later);
}

const kindOf = ({ reading }: Namesake, rowKind: string | null): string | null =>
  reading.isSeries ? 'series' : rowKind;

function fits(namesake: Namesake, rowKind: string | null): boolean {
  const { title, reading, needsYear } = namesake;
  const kind = kindOf(namesake, rowKind);
  const off = yearsOff(namesake);
  // A row that gives no kind is taken for a film, which a series of the next year is not.
  if (off > 0) return off === 1 && distanceOf(namesake) <= DISTANCES.respelled && isOfKind(kind ?? 'film', title.kind);
  if (kind === 'likelyFilm' && !isOfKind(kind, title.kind))
    return distanceOf(namesake) <= DISTANCES.shorter && !needsYear;
  return reading.year !== null || !needsYear;
}

/** Those with the least of each measure in turn. */
function closest(all: Namesake[], measures: ((namesake: Namesake) => number | boolean)[]): Namesake[] {
  return measures.reduce((left, measure) => {
    const least = left.reduce((value, one) => Math.min(value, Number(measure(one))), Number.POSITIVE_INFINITY);
    return left.filter((one) => Number(measure(one)) === least);
  }, all);
}

function rankCandidates(namesakes: Namesake[], fitting: Set<Namesake>): number[] {
  const ranked = namesakes.toSorted(
    (a, b) =>
      Number(fitting.has(b)) - Number(fitting.has(a)) ||
      Math.max(1, yearsOff(a)) - Math.max(1, yearsOff(b)) ||
      b.title.fame - a.title.fame ||
      a.title.id - b.title.id,
  );
  return [...new Set(ranked.map(({ title }) => title.id))].slice(0, MAX_CANDIDATES);
}

function seriesAmong(namesakes: Namesake[]): number | undefined {
  const series = namesakes.filter(
    ({ likeness, reading, title }) =>
      likeness === 'longer' && reading.year === null && familyOf(title.kind) === 'series',
  );
  const keys = new Set(series.map(({ title }) => title.id));
  return keys.size === 1 ? series[0]?.title.id : undefined;
}

/** Picks the one title that a row can mean. Between titles of one name and year, fame never picks. */
export function chooseTitle(rowKind: string | null, all: Namesake[]): Decision {
  const namesakes = all.filter((namesake) => mayBeOfKind(kindOf(namesake, rowKind), namesake.title.kind));
  const fitting = namesakes.filter((namesake) => fits(namesake, rowKind));
  const candidates = rankCandidates(namesakes, new Set(fitting));
  const isOtherKind = ({ title }: Namesake): boolean => rowKind !== null && familyOf(title.kind) !== familyOf(rowKind);

  const equals = closest(fitting, [
    yearsOff,
    distanceOf,
    ({ place }) => place,
    isOtherKind,
    ({ title }) => title.variant === 'local',
    ({ title }) => title.kind !== rowKind,
  ]);
  const [best] = equals.sort((a, b) => b.title.fame - a.title.fame);
  if (!best)
    return {
      match: { status: 'none', key: null, exact: false, candidates },
      isWeak: false,
      series: seriesAmong(namesakes),
    };

  const isOther = ({ title }: Namesake): boolean => title.id !== best.title.id;
  const ties = equals.filter(isOther);
  const isClear = ties.every((tie) => best.reading.year === null && outshines(best, tie));
  const isRival = (rival: Namesake): boolean =>
    distanceOf(rival) < distanceOf(best) ||
    (isOtherKind(best) && !isOtherKind(rival)) ||
    (outshines(rival, best) && rival.likeness !== 'longer' && !isOtherKind(rival));
  if (!isClear || fitting.filter(isOther).some(isRival)) {
    return { match: { status: 'doubtful', key: null, exact: false, candidates }, isWeak: false };
  }

  const isYearOff = yearsOff(best) > 0;
  const { id: key } = best.title;
  const exact = best.likeness === 'same' && best.reading.isAsWritten && !isYearOff && ties.length === 0;
  return {
    match: { status: 'matched', key, exact, candidates: candidates.filter((other) => other !== key) },
    isWeak: (isYearOff && !best.reading.isSeries) || best.likeness === 'longer',
  };
}
