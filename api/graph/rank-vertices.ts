import { lowestBit } from '../../core/bits.ts';
import { compareFame, degreeOf, type Graph } from './graph.ts';
import type { Job } from './job.ts';
import { NO_SCORE, type SortKey, scoreOf } from './sort-keys.ts';
import { sortedSlice } from './sorted-slice.ts';
import type { VertexSet } from './vertex-set.ts';

export interface Ranking {
  key: SortKey | 'degree';
  order: 'desc' | 'asc';
  /** The value to rank by, when filters may make it smaller than the key's: a whole number, and 0 for none. */
  partOf?: (vertex: number) => number;
  /** The most that a part can be, where that is quicker to tell than the part. */
  mostOf?: (vertex: number) => number;
}

interface Scored {
  vertex: number;
  score: number;
}

const WORDS_BETWEEN_YIELDS = 256;

/** The best that it has been offered so far. */
class Shortlist {
  /** No vertex whose key is outside these can get on the list any more. */
  min = -Infinity;
  max = Infinity;
  readonly values: SortKey['values'] | undefined;
  readonly peaks: SortKey['peaks'];
  readonly #graph: Graph;
  readonly #ranking: Ranking;
  readonly #unknown: number;
  readonly #count: number;
  readonly #after: Scored | undefined;
  #kept: Scored[] = [];
  #toBeat: Scored | undefined;

  constructor(graph: Graph, ranking: Ranking, count: number, after: number | undefined) {
    const { key } = ranking;
    const { values, unknown, peaks } =
      key === 'degree' ? { values: undefined, unknown: 0, peaks: graph.peakDegrees } : key;
    this.values = values;
    this.peaks = peaks;
    this.#unknown = unknown;
    this.#graph = graph;
    this.#ranking = ranking;
    this.#count = count;
    if (after === undefined) return;
    this.#after = this.#scored(after, ranking.partOf?.(after) ?? this.values?.[after] ?? degreeOf(graph, after));
  }

  get best(): Scored[] {
    return sortedSlice(this.#kept, 0, this.#count, (a, b) => this.#compare(a, b));
  }

  offer(vertex: number, whole: number): void {
    const { partOf, mostOf, order } = this.#ranking;
    // A part takes a pass over the vertex's credits, so first see whether the best that it can be would do.
    if (!this.#wouldDo(vertex, partOf && order === 'asc' ? Math.min(whole, 1) : whole)) return;
    if (mostOf && order === 'desc' && !this.#wouldDo(vertex, mostOf(vertex))) return;
    const value = partOf ? partOf(vertex) : whole;
    if (!this.#wouldDo(vertex, value)) return;
    const entry = this.#scored(vertex, value);
    if (this.#after && this.#compare(entry, this.#after) <= 0) return;
    if (this.#kept.push(entry) === 2 * this.#count) this.#shorten();
  }

  #wouldDo(vertex: number, value: number): boolean {
    const toBeat = this.#toBeat;
    if (!toBeat) return true;
    const score = scoreOf(value, this.#unknown, this.#ranking.order);
    return score === toBeat.score ? compareFame(this.#graph, vertex, toBeat.vertex) < 0 : score > toBeat.score;
  }

  #shorten(): void {
    this.#kept = this.best;
    this.#toBeat = this.#kept.at(-1) as Scored;
    const { score } = this.#toBeat;
    if (score === NO_SCORE) return;
    const { order, partOf } = this.#ranking;
    this.min = order === 'desc' ? score : Math.max(this.#unknown + 1, -Number.MAX_VALUE);
    if (order === 'asc' && !partOf) this.max = -score;
  }

  #scored(vertex: number, value: number): Scored {
    return { vertex, score: scoreOf(value, this.#unknown, this.#ranking.order) };
  }

  #compare(a: Scored, b: Scored): number {
    return b.score - a.score || compareFame(this.#graph, a.vertex, b.vertex);
  }
}

// This loop takes 2 ns a vertex as a plain function on local variables, and took 12 ns as a closure.
function offerWords(words: Int32Array, from: number, to: number, offsets: Uint32Array, list: Shortlist): void {
  const { values, peaks } = list;
  for (let at = from; at < to; at++) {
    const { min, max } = list;
    if (words[at] === 0 || (peaks && (peaks[at] as number) < min)) continue;
    for (let rest = words[at] as number; rest !== 0; rest &= rest - 1) {
      const vertex = at * 32 + lowestBit(rest);
      const value = values ? (values[vertex] as number) : (offsets[vertex + 1] as number) - (offsets[vertex] as number);
      if (value >= min && value <= max) list.offer(vertex, value);
    }
  }
}

/**
 * The first `count` of a set that rank after the vertex `after`. Ties go to the better known. It keeps only the best
 * so far, which most vertices fail to beat at a glance, so any page takes one pass and needs no sorted copy.
 */
export function* rankVertices(
  graph: Graph,
  { words }: VertexSet,
  ranking: Ranking,
  count: number,
  after?: number,
): Job<number[]> {
  const list = new Shortlist(graph, ranking, count, after);
  for (let from = 0; from < words.length; from += WORDS_BETWEEN_YIELDS) {
    offerWords(words, from, Math.min(from + WORDS_BETWEEN_YIELDS, words.length), graph.offsets, list);
    yield;
  }
  return list.best.map(({ vertex }) => vertex);
}
