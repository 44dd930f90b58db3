const figure = (value: number): string => value.toLocaleString('en', { maximumSignificantDigits: 3 });

function print(name: string, ours: string, baseline = '', ratio = '', target = ''): void {
  console.log(
    `${name.padEnd(58)}${ours.padStart(12)}${baseline.padStart(12)}${ratio.padStart(8)}  ${target}`.trimEnd(),
  );
}

export const printHeading = (): void => print('', 'MoviesGraph', 'Baseline', 'Ratio', 'Target');

const verdict = (target: string, met: boolean): string => `${target}: ${met ? 'met' : 'MISSED'}`;

/** A figure beside the baseline's. Less is better, except for a rate. */
export function compare(name: string, unit: string, ours: number, baseline: number, target: number): void {
  const ratio = unit === '/s' ? ours / baseline : baseline / ours;
  print(
    name,
    `${figure(ours)} ${unit}`,
    `${figure(baseline)} ${unit}`,
    `${ratio.toFixed(1)}x`,
    verdict(`${target}x`, ratio >= target),
  );
}

export function show(name: string, unit: string, value: number, most?: number): void {
  print(
    name,
    `${figure(value)} ${unit}`.trim(),
    '',
    '',
    most === undefined ? '' : verdict(`at most ${figure(most)}`, value <= most),
  );
}
