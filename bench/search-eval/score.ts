import { readFile } from 'node:fs/promises';
import { parse } from 'csv-parse/sync';
import { z } from 'zod';
import { parseId } from '../../core/ids.ts';

const JudgedQuery = z.object({ kind: z.string(), query: z.string(), id: z.string().refine(parseId) });
type JudgedQuery = z.infer<typeof JudgedQuery>;

export interface Outcome extends JudgedQuery {
  /** The expected result's place on the first page, from 1; 0 when it is not there. */
  place: number;
  first: string;
}

export interface KindScore {
  kind: string;
  queries: number;
  /** The share of queries whose expected result came first. */
  first: number;
  meanReciprocalRank: number;
}

/** The ids and names on the first page of a search. */
export type Searcher = (query: string) => Promise<{ id: string; name: string }[]>;

export async function readQueries(file: string | URL): Promise<JudgedQuery[]> {
  const rows: unknown[] = parse(await readFile(file), {
    bom: true,
    delimiter: '\t',
    quote: false,
    columns: (header: string[]) => header.map((name) => name.trim().toLowerCase()),
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
    skip_empty_lines: true,
    skip_records_with_empty_values: true,
    trim: true,
  });
  if (rows.length === 0) throw new Error(`${file} holds no queries.`);
  return rows.map((row, index) => {
    const { data } = JudgedQuery.safeParse(row);
    if (!data) throw new Error(`Query ${index + 1} of ${file} needs the tab-separated columns kind, query and id.`);
    return data;
  });
}

/** Asks each query whose expected result is in the catalogue. The others can say nothing about search. */
export async function askQueries(queries: JudgedQuery[], search: Searcher): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  for (const judged of queries) {
    if ((await search(judged.id)).length === 0) continue;
    const results = await search(judged.query);
    const place = results.findIndex(({ id }) => id === judged.id) + 1;
    outcomes.push({ ...judged, place, first: results[0]?.name ?? '' });
  }
  return outcomes;
}

export function scoreOf(kind: string, outcomes: Outcome[]): KindScore {
  const mean = (value: (place: number) => number): number =>
    outcomes.reduce((sum, { place }) => sum + value(place), 0) / outcomes.length;
  return {
    kind,
    queries: outcomes.length,
    first: mean((place) => Number(place === 1)),
    meanReciprocalRank: mean((place) => place && 1 / place),
  };
}

/** A score for each kind of query, and last for all of them. */
export function scoreByKind(outcomes: Outcome[]): KindScore[] {
  const kinds = [...new Set(outcomes.map(({ kind }) => kind))];
  const ofKind = (kind: string): Outcome[] => outcomes.filter((outcome) => outcome.kind === kind);
  return [...kinds.map((kind) => scoreOf(kind, ofKind(kind))), scoreOf('all', outcomes)];
}
