import { expect, test } from 'vitest';
import { toMermaid } from './mermaid.ts';

test('names stay text, and a key is a dotted arrow', () => {
  const odd = 's.t."] <b>é';
  const arrows = [
    { from: 'a.b.end', to: odd },
    { from: 'a.b.id', to: odd, label: 'key' },
  ];
  expect(toMermaid(['a.b.end', odd], arrows, odd).split('\n  ')).toEqual([
    'flowchart LR',
    'n0["a.b.end"]',
    'n1["s.t.#34;#93; #60;b#62;é"]',
    'n2["a.b.id"]',
    'n0 --> n1',
    'n2 -. key .-> n1',
    'style n1 stroke-width:3px',
  ]);
});
