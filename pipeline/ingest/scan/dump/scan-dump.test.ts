import fc from 'fast-check';
import { expect, test } from 'vitest';
import { IdSet } from '../../../../core/id-set.ts';
import { formatId, parseId } from '../../../../core/ids.ts';
import { lineBlocks, MAX_LINE_BYTES } from '../../../../tables/line-blocks.ts';
import { scanRows } from '../../../../tests/ingest/scan-rows.ts';
import { parseConfig } from '../../../config.ts';
import { loadContracts } from '../../../sources/load-contracts.ts';
import { ID_PREFIXES, readId } from '../rows/bytes.ts';
import { createYielded } from '../scope.ts';
import { Tally } from '../tally.ts';
import { scanDump } from './scan-dump.ts';

const contract = (await loadContracts({ folder: null })).find(({ name }) => name === 'title.principals');
const HEADER = 'tconst\tordering\tnconst\tcategory\tjob\tcharacters';
const IN_SCOPE = [1, 31, 1234567, 12345670];
const LISTED = [...IN_SCOPE, 2, 12345671];

function idSetOf(ids) {
  const set = new IdSet();
  for (const id of ids) set.add(id);
  return set;
}
const among = { inScope: idSetOf(IN_SCOPE), listed: idSetOf(LISTED) };

async function scan(chunks) {
  const tally = new Tally('file');
  const scope = { settings: parseConfig({}), among, yielded: createYielded(contract) };
  const rows = await scanRows(scanDump(lineBlocks(chunks), { contract, tally, scope, isKept: false }), contract);
  return { rows, tally, people: scope.yielded.inScope };
}

function cut(bytes, places) {
  const edges = [0, ...places.map((place) => place % (bytes.length + 1)).sort((a, b) => a - b), bytes.length];
  return edges.slice(1).map((end, at) => bytes.subarray(edges[at], end));
}

const awkwardText = fc.string({
  unit: fc.oneof(fc.constantFrom('"', '\\', '\\.', '\r', '\b', ' ', 'N'), fc.string({ unit: 'binary', maxLength: 1 })),
});
const field = awkwardText.filter((text) => !/[\0\t\n]|^$|^\\N$/.test(text));
const credit = fc.tuple(
  fc.constantFrom(...LISTED, 3, 1234568, 123456700),
  fc.constantFrom(0, 1, 2, 31, 32, 33, 700),
  fc.integer({ min: 1, max: 200_000 }),
  fc.constantFrom('actor', 'director', 'act', 'actors'),
  fc.option(field),
  fc.option(
    fc.array(
      awkwardText.filter((text) => !text.includes('\0')),
      { maxLength: 2 },
    ),
  ),
);
const lineOf = ([title, ordering, person, role, job, characters]) =>
  [formatId('title', title), ordering, formatId('person', person), role, job, characters && JSON.stringify(characters)]
    .map((value) => value ?? '\\N')
    .join('\t');

test('any rows, cut into chunks anywhere, come out unchanged, once each and only if in scope', async () => {
  const cuts = fc.array(fc.nat(), { maxLength: 12 });
  const property = fc.asyncProperty(
    fc.array(credit, { maxLength: 40, size: 'max' }),
    cuts,
    fc.constantFrom('\n', '\r\n'),
    async (credits, places, newline) => {
      const { rows, tally, people } = await scan(
        cut(Buffer.from([HEADER, ...credits.map(lineOf)].join(newline)), places),
      );
      const wanted = credits.filter(([title, , , role]) => IN_SCOPE.includes(title) && /^(actor|director)$/.test(role));
      const firsts = wanted.filter((row) => row === wanted.find((it) => it[0] === row[0] && it[1] === row[1]));
      expect(rows).toEqual(firsts);
      expect(tally.counts).toMatchObject({
        read: credits.length,
        loaded: firsts.length,
        outOfScope: credits.length - wanted.length,
        unlisted: credits.filter(([title]) => !LISTED.includes(title)).length,
      });
      const repeats = wanted.filter((row) => !firsts.includes(row));
      expect(tally.rejects.map(({ line }) => line)).toEqual(repeats.map((row) => credits.indexOf(row) + 2));
      expect(people.size).toBe(new Set(firsts.map(([, , person]) => person)).size);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

test('ids are read from bytes exactly as the API reads them from text', () => {
  const id = fc.stringMatching(/^(tt|nm|tT)[0-9]{5,10}[0-9 :/]$/);
  const agrees = (text) =>
    readId(Buffer.from(text), 0, text.length, ID_PREFIXES.title_id) ===
    (parseId(text)?.type === 'title' ? parseId(text).key : -1);
  fc.assert(fc.property(id, agrees), { seed: 1, numRuns: 1000 });
});

test.each([
  ['tt0000001\t1\tnm0000001\tactor\ta\0b\t\\N', /job .* NUL/],
  ['tt0000001\t1\tnm0000001\tactor\t\\N\t["a\\u0000"]', /characters is not a JSON list/],
  ['tt0000001\t1\tnm0000001\tactor\t\\N\t["\\ud800"]', /characters is not a JSON list/],
  ['tt0000001\t1\tnm0000001\tactor\t\\N\t["open]', /characters is not a JSON list/],
  ['tt0000001\t1\tnm0000001\tactor\t\\N\t[1]', /characters is not a JSON list/],
  ['tt0000001\t2147483648\tnm0000001\tactor\t\\N\t\\N', /ordering is not a whole number/],
  ['tt0000001\t1\tnm1\tactor\t\\N\t\\N', /nconst is not an id/],
  ['tt0000001\t1\tnm0000001\t\\N\t\\N\t\\N', /category is missing/],
  ['tt0000001\t1\tnm0000001\tactor\t\\N\t\\N\tmore', /has 7 fields/],
  ['\\.', /has 1 field /],
])('%j is rejected', async (line, reason) => {
  const { rows, tally } = await scan([Buffer.from(`${HEADER}\n\ntt0000002\t1\tnm0000001\tactor\t\\N\t\\N\n${line}\n`)]);
  expect(rows).toEqual([]);
  expect(tally.rejects).toMatchObject([{ line: 4, reason: expect.stringMatching(reason) }]);
});

test('a line of 1 MB is read, and an endless one is refused as soon as it passes that', async () => {
  const line = `tt0000001\t1\tnm0000001\tactor\t${'x'.repeat(MAX_LINE_BYTES - 31)}\t\\N`;
  expect((await scan([Buffer.from(`${HEADER}\n${line}\n`)])).rows).toHaveLength(1);
  await expect(scan([Buffer.from(`${HEADER}\n${line}x\n`)])).rejects.toThrow(/line over 1 MB/);

  let sent = 0;
  function* endless() {
    for (; ; sent += 65_536) yield Buffer.alloc(65_536, 'x');
  }
  await expect(scan(endless())).rejects.toThrow(/line over 1 MB/);
  expect(sent).toBe(MAX_LINE_BYTES);
});
