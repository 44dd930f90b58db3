/** The input columns that something depends on, by their full names and by the part that they play. */
export interface Flow {
  values: ReadonlySet<string>;
  /** They match, group, multiply or order rows. */
  keys: ReadonlySet<string>;
  /** They decide which rows are kept. */
  filters: ReadonlySet<string>;
  /** Of a query's shape, the relations that its rows come from. Of a column, those whose rows it counts. */
  rowsOf: ReadonlySet<string>;
  /** The input column that this is, unchanged. */
  copyOf?: string;
  /** Set when this is a whole row. */
  fields?: Column[];
}

export interface Column extends Flow {
  name: string;
  /** It stands for the result of this function, whose real columns only the database knows. */
  standsFor?: string;
}

/** What a query or a table gives. */
export interface Rows {
  columns: Column[];
  /** The keys and filters that shape all its rows. */
  shape: Flow;
}

const NONE: ReadonlySet<string> = new Set();
export const NO_FLOW: Flow = { values: NONE, keys: NONE, filters: NONE, rowsOf: NONE };

function union(sets: ReadonlySet<string>[]): ReadonlySet<string> {
  const filled = sets.filter((set) => set.size > 0);
  return filled.length > 1 ? new Set(filled.flatMap((set) => [...set])) : (filled[0] ?? NONE);
}

export const inputFlow = (column: string): Flow => ({ ...NO_FLOW, values: new Set([column]), copyOf: column });

/** Something computed from all of these. */
export function combine(flows: Flow[]): Flow {
  return {
    values: union(flows.map(({ values }) => values)),
    keys: union(flows.map(({ keys }) => keys)),
    filters: union(flows.map(({ filters }) => filters)),
    rowsOf: union(flows.map(({ rowsOf }) => rowsOf)),
  };
}

/** Something that is one or the other, as in a union. */
export function either(a: Flow, b: Flow): Flow {
  return { ...combine([a, b]), copyOf: a.copyOf === b.copyOf ? a.copyOf : undefined };
}

export function asKeys(flows: Flow[]): Flow {
  const { values, keys, filters } = combine(flows);
  return { ...NO_FLOW, keys: union([keys, values]), filters };
}

export function asFilters(flows: Flow[]): Flow {
  const { values, keys, filters } = combine(flows);
  return { ...NO_FLOW, keys, filters: union([filters, values]) };
}
