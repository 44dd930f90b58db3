import type { Problem } from '../../pipeline/compile/model.ts';
import type { Entry } from '../../pipeline/lineage/entries.ts';

export type { ColumnReport, Use } from '../../pipeline/lineage/column-report.ts';
export type { EntryColumn } from '../../pipeline/lineage/entries.ts';

export interface DictionaryEntry extends Entry {
  /** Null when it has not been built, and for a view that is not a source's own. */
  rowCount: number | null;
  /** When its rows last changed, in ISO 8601. Null when it has not been built. */
  builtAt: string | null;
}

export interface Dictionary {
  entries: DictionaryEntry[];
  /** The models that cannot be built or traced. */
  problems: Problem[];
}

export interface Sample {
  rows: Record<string, string | null>[];
}
