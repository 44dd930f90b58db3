export const formatCount = (count: number): string => count.toLocaleString('en');

/** "1 row", "2,000 rows". */
export const countOf = (count: number, noun: string): string =>
  `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;
