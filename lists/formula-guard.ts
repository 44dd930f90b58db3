// A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first. A name that already
// starts with apostrophes gets one more, so that the guard can always be taken off again: csv-stringify's cannot.
const FORMULA = /^'*[=+\-@＝＋－＠]/;

export const guardFormula = (text: string): string => (FORMULA.test(text) ? `'${text}` : text);

export const unguardFormula = (text: string): string => (FORMULA.test(text) ? text.replace(/^'/, '') : text);
