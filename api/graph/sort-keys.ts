import { type Graph, MISSING } from './graph.ts';

/** What vertices are sorted by. */
export interface SortKey {
  /** By vertex. It may end with the titles. */
  values: Float32Array | Uint32Array;
  /** The value that stands for none. */
  unknown: number;
}

export type GraphSort = 'votes' | 'rating' | 'year';

export const sortKeyOf = (graph: Graph, sort: GraphSort): SortKey =>
  sort === 'votes'
    ? { values: graph.votes, unknown: 0 }
    : { values: sort === 'year' ? graph.years : graph.ratings, unknown: MISSING };

/** Finite, so that two of them differ by 0. */
export const NO_SCORE = -Number.MAX_VALUE;

/** Higher scores come first. An unknown value has the lowest, whichever the order. */
export const scoreOf = (value: number | undefined, unknown: number, order: 'desc' | 'asc'): number =>
  value === undefined || value === unknown ? NO_SCORE : order === 'desc' ? value : -value;
