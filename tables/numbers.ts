export interface NumberMarks {
  decimalMark?: '.' | ',';
  thousandsMark?: ',' | '.' | ' ' | "'";
}

/** A number that PostgreSQL is sure to accept. */
export const PLAIN_NUMBER = /^[+-]?(\d{1,200}(\.\d{0,200})?|\.\d{1,200})(e[+-]?\d{1,3})?$/i;
const NO_VALUE = /^(|[-–—?]+|#?n\/?a|nan|null|none|unknown|tb[ad]|\\N)$/i;

/** Whether a cell that should hold a number, a date or an id says that there is none. */
export const isNoValue = (text: string): boolean => NO_VALUE.test(text);

/** A number in exactly this spelling, as plain digits with a point. */
export function readSpelledDecimal(text: string, { decimalMark = '.', thousandsMark }: NumberMarks): string | null {
  if (decimalMark === '.' && PLAIN_NUMBER.test(text)) return text;
  const typed = text
    .replace(/[\s０-９．，]/g, (wide) => wide.normalize('NFKC'))
    .replace('−', '-')
    .replaceAll('’', "'");
  const [whole = '', ...fraction] = typed.split(decimalMark);
  const [lead = '', ...groups] = thousandsMark ? whole.split(thousandsMark) : [whole];
  const isGrouped =
    groups.length === 0 || (/^[+-]?[1-9]\d{0,2}$/.test(lead) && groups.every(({ length }) => length === 3));
  const plain = [lead + groups.join(''), ...fraction].join('.');
  return isGrouped && !lead.includes('.') && PLAIN_NUMBER.test(plain) ? plain : null;
}

export const NUMBER_SPELLINGS: NumberMarks[] = [
  {},
  { decimalMark: ',' },
  { thousandsMark: ',' },
  { decimalMark: ',', thousandsMark: '.' },
  { thousandsMark: ' ' },
  { decimalMark: ',', thousandsMark: ' ' },
  { thousandsMark: "'" },
];

/**
 * A number in the expected spelling, or in another if it can mean only one thing: a spreadsheet in another country
 * saves 7.5 as 7,5. So 1,234 is read only when the marks say how.
 */
export function readDecimal(text: string, marks: NumberMarks = {}): string | null {
  const expected = readSpelledDecimal(text, marks);
  if (expected !== null) return expected;
  const readings = new Set(NUMBER_SPELLINGS.flatMap((other) => readSpelledDecimal(text, other) ?? []));
  return readings.size === 1 ? ([...readings][0] as string) : null;
}
