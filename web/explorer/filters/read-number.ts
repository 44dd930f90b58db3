export interface Range {
  min: number;
  max: number;
  /** Given where the number may have decimals. */
  step?: number;
}

/** Null for an empty text, and undefined for one that is no number in the range. A comma is a decimal point. */
export function readNumber(text: string, { min, max, step }: Range): number | null | undefined {
  const plain = text.normalize('NFKC').trim();
  if (plain === '') return null;
  // Where there are no decimals, a comma can only set thousands apart.
  const digits = step ? plain.replace(',', '.') : plain.replace(/[, ](?=\d{3}\b)/g, '');
  const number = (step ? /^(\d+\.?\d*|\.\d+)$/ : /^\d+$/).test(digits) ? Number(digits) : Number.NaN;
  return number >= min && number <= max ? number : undefined;
}
