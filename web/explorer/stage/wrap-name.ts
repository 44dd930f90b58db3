const ONE_LINE = 20;
const LONGEST_LINE = 28;

function shorten(line: string): string {
  const letters = [...line];
  return letters.length > LONGEST_LINE
    ? `${letters
        .slice(0, LONGEST_LINE - 1)
        .join('')
        .trimEnd()}…`
    : line;
}

/** One or two lines, broken after a colon if there is a handy one, else near the middle. */
export function wrapName(name: string): string[] {
  if (name.length <= ONE_LINE) return [name];
  const breaks = [...name.slice(0, LONGEST_LINE + 1).matchAll(/ /g)].map(({ index }) => index);
  const imbalance = (at: number): number => Math.abs(at - name.length / 2) - (name[at - 1] === ':' ? 8 : 0);
  const [at] = breaks.sort((a, b) => imbalance(a) - imbalance(b));
  return at === undefined ? [shorten(name)] : [name.slice(0, at), shorten(name.slice(at + 1))];
}
