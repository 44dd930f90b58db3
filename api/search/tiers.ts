// The ranks at which the search marts' partial indexes end. A query must name the same number to use one.

/** Few enough names to read all that share a first letter. */
export const WELL_KNOWN = 20_000;
export const KNOWN = 300_000;
