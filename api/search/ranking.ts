import { firstOfEachNode, type Name } from '../../db/search-names.ts';
import { COSTS } from './costs.ts';
import type { Hint, Reading } from './readings.ts';
import { textCost } from './text-cost.ts';

export interface Match {
  name: Name;
  cost: number;
  score: number;
  /** The query is this whole name, perhaps with a hint that fits. */
  exact: boolean;
}

/** Namesakes may take this share of a page from better results, so that "star" still shows Star Wars. */
const EXACT_SHARE = 0.8;
/** A result that costs this much more than the best is noise, however well known. */
const NOISE = 3.5;

function misfit(hint: Hint, { type, kind, year }: Name): number {
  const wrongKind = (hint.type && hint.type !== type) || (hint.kinds && !hint.kinds.includes(kind ?? ''));
  const yearsOff = hint.year ? Math.abs(hint.year - (year ?? 0)) : 0;
  return (wrongKind ? COSTS.wrongHint : 0) + ([0, COSTS.yearOffByOne][yearsOff] ?? COSTS.wrongHint);
}

const asTyped = (text: string): string => text.normalize().toLowerCase().trim();

/** Scores a name by the reading of the query that fits it best. */
function matchName(name: Name, text: string, readings: Reading[], hintCost: number): Match {
  const words = name.key.split(' ');
  let [cost, exact] = [Infinity, false];
  for (const reading of readings) {
    const hintMisfit = reading.hint ? misfit(reading.hint, name) : 0;
    cost = Math.min(cost, textCost(reading.words, words) + (reading.hint ? hintCost + hintMisfit : 0));
    exact ||= hintMisfit === 0 && reading.words.join('') === words.join('');
  }
  if (!exact || asTyped(name.name) !== asTyped(text)) cost += COSTS.folded;
  if (name.variant !== 'primary') cost += COSTS.otherName;
  return { name, cost, exact, score: Math.log10(1 + name.fame) - cost };
}

const byScore = (a: Match, b: Match): number => b.score - a.score || a.name.rank - b.name.rank;
const onePerNode = (matches: Match[]): Match[] => firstOfEachNode(matches, ({ name }) => name);

/** The best matches in order, one for each title or person, with room kept for exact names. */
export function firstPage(names: Name[], text: string, readings: Reading[], limit: number): Match[] {
  const whole = readings[0]?.words.join(' ');
  const hintCost = names.some(({ key }) => key === whole) ? COSTS.hintOverName : COSTS.hint;
  const matches = names.map((name) => matchName(name, text, readings, hintCost));
  const ranked = matches.filter(({ cost }) => cost < Infinity).sort(byScore);
  const worstCost = (ranked[0]?.cost ?? 0) + NOISE;
  const exact = onePerNode(ranked.filter((match) => match.exact)).sort((a, b) => a.cost - b.cost);
  const kept = exact.slice(0, Math.floor(limit * EXACT_SHARE));
  return onePerNode([...kept, ...ranked.filter((match) => match.exact || match.cost < worstCost)])
    .slice(0, limit)
    .sort(byScore);
}
