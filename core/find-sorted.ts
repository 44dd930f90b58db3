/** Where `wanted` is among the ascending numbers from `low` on. */
export function findSorted(numbers: Uint32Array, wanted: number, low = 0): number | undefined {
  for (let high = numbers.length; low < high; ) {
    const middle = (low + high) >>> 1;
    const found = numbers[middle] as number;
    if (found === wanted) return middle;
    if (found < wanted) low = middle + 1;
    else high = middle;
  }
  return undefined;
}
