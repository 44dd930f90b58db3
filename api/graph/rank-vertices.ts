import { lowestBit } from '../../core/bits.ts';
import { BUSY_DEGREE, compareFame, degreeOf, type Graph, votesOf } from './graph.ts';
import type { Job } from './job.ts';
import { NO_SCORE, type SortKey, scoreOf } from './sort-keys.ts';
import { sortedSlice } from './sorted-slice.ts';
import type { VertexSet } from './vertex-set.ts';

export interface Ranking {
  /** Only people are ranked by degree. */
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
const PEOPLE_BETWEEN_YIELDS = 512;

/** The best that it has been offered so far. */
class Shortlist {
  /** No vertex whose key is outside these can get on the list any more. */
  min = -Infinity;
  max = Infinity;
  /** Nor can one with fewer votes. */
  minVotes = 0;
  readonly values: SortKey['values'] | undefined;
  readonly #graph: Graph;
  readonly #ranking: Ranking;
  readonly #unknown: number;
  readonly #count: number;
  readonly #after: Scored | undefined;
  #kept: Scored[] = [];
  #toBeat: Scored | undefined;

  constructor(graph: Graph, ranking: Ranking, count: number, after: number | undefined) {
    const { key } = ranking;
    const { values, unknown } = key === 'degree' ? { values: undefined, unknown: 0 } : key;
    this.values = values;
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
    const { score, vertex } = this.#toBeat;
    if (score === NO_SCORE) return;
    const { key, order, partOf } = this.#ranking;
    this.min = order === 'desc' ? score : Math.max(this.#unknown + 1, -Number.MAX_VALUE);
    if (order === 'asc' && !partOf) this.max = -score;
    if (this.values === this.#graph.votes) this.minVotes = this.min;
    // Millions of people have one title, and none has fewer, so only fame can decide from here on.
    if (key === 'degree' && score === -1) this.minVotes = votesOf(this.#graph, vertex);
  }

  #scored(vertex: number, value: number): Scored {
    return { vertex, score: scoreOf(value, this.#unknown, this.#ranking.order) };
  }

  #compare(a: Scored, b: Scored): number {
    return b.score - a.score || compareFame(this.#graph, a.vertex, b.vertex);
  }
}

// This loop takes 2 ns a vertex as a plain function on local variables, and took 12 ns as a closure.
function offerWords(words: Int32Array, from: number, to: number, graph: Graph, list: Shortlist): void {
  const { offsets, peakVotes } = graph;
  const { values } = list;
  for (let at = from; at < to; at++) {
    const { min, max, minVotes } = list;
    if (words[at] === 0 || (peakVotes[at] as number) < minVotes) continue;
    for (let rest = words[at] as number; rest !== 0; rest &= rest - 1) {
      const vertex = at * 32 + lowestBit(rest);
      const value = values ? (values[vertex] as number) : (offsets[vertex + 1] as number) - (offsets[vertex] as number);
      if (value >= min && value <= max) list.offer(vertex, value);
    }
  }
}

/** The busiest people nearly always fill the page, and their own list is far quicker to read than everyone's degree. */
function* offerBusiest({ busiest, busiestDegrees }: Graph, set: VertexSet, list: Shortlist): Job<void> {
  for (let at = 0; at < busiest.length && (busiestDegrees[at] as number) >= list.min; at++) {
    if (set.has(busiest[at] as number)) list.offer(busiest[at] as number, busiestDegrees[at] as number);
    if (at % PEOPLE_BETWEEN_YIELDS === 0) yield;
  }
  list.max = BUSY_DEGREE - 1;
}

/**
 * The first `count` of a set that rank after the vertex `after`. Ties go to the better known. It keeps only the best
 * so far, which most vertices fail to beat at a glance, so any page takes one pass and needs no sorted copy.
 */
export function* rankVertices(
  graph: Graph,
  set: VertexSet,
  ranking: Ranking,
  count: number,
  after?: number,
): Job<number[]> {
  const list = new Shortlist(graph, ranking, count, after);
  if (ranking.key === 'degree' && ranking.order === 'desc') yield* offerBusiest(graph, set, list);
  const { words } = set;
  for (let from = 0; from < words.length && list.min <= list.max; from += WORDS_BETWEEN_YIELDS) {
    offerWords(words, from, Math.min(from + WORDS_BETWEEN_YIELDS, words.length), graph, list);
    yield;
  }
  return list.best.map(({ vertex }) => vertex);
}
