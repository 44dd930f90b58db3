import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRedactor } from './redact.ts';

test.each([
  ['at https://ann:pw@mirror.test/a@b', 'at https://***@mirror.test/a@b'],
  ['https://ann:p@ss@mirror.test/', 'https://***@mirror.test/'],
  ['https://a-token@mirror.test/', 'https://***@mirror.test/'],
  ['postgresql://db.test/x?password=pw&sslmode=require', 'postgresql://db.test/x?password=***&sslmode=require'],
  ['ann@example.test wrote to https://mirror.test/', 'ann@example.test wrote to https://mirror.test/'],
])('%s is shown as %s', (text, shown) => {
  expect(createRedactor([])(text)).toBe(shown);
});

test('a known password is masked wherever it appears, as typed or percent-encoded', () => {
  const passwords = fc.string({ minLength: 8 }).filter((password) => !password.includes('*'));
  fc.assert(
    fc.property(passwords, (password) => {
      const url = new URL(`postgresql://ann:${encodeURIComponent(password)}@db.test/x`);
      const shown = createRedactor([url.href])(`refused «${password}», «${url.password}» and ${url.href}`);
      expect(shown).not.toContain(password);
      expect(shown).not.toContain(url.password);
    }),
    { seed: 3 },
  );
});
