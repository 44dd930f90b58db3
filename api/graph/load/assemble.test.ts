import fc from 'fast-check';
import { expect, test } from 'vitest';
import { creditAt, firstSlot, keyOf, neighboursOf, vertexOf } from '../graph.ts';
import { CREDIT_BYTES, GraphAssembler } from './assemble.ts';
import { TITLE_BYTES } from './unpack-titles.ts';

const GROUPS = [1, 2, 3].map((billing) => ({ roles: ['actor'], billing }));

function pack(rows, recordBytes) {
  const records = Buffer.alloc(rows.length * recordBytes);
  for (const [at, row] of rows.entries()) {
    for (const [field, value] of row.entries()) records.writeUInt32BE(value, at * recordBytes + 4 * field);
  }
  return records;
}

const castOf = ({ size, first, step }) =>
  Array.from({ length: size }, (_, at) => ({ person: first + at * step, billing: (at % GROUPS.length) + 1 }));

function assemble(titles) {
  const packed = pack(
    titles.map(({ id, size, votes }) => [id, size, votes]),
    TITLE_BYTES,
  );
  const assembler = new GraphAssembler([{ group: 0, records: packed }], [{ kind: 'movie', genres: [] }], GROUPS);
  for (const [group, { billing }] of GROUPS.entries()) {
    const credits = titles.flatMap((title) =>
      castOf(title)
        .filter((credit) => credit.billing === billing)
        .map(({ person }) => [title.id, person]),
    );
    assembler.addCredits(group, pack(credits, CREDIT_BYTES));
  }
  return assembler.finish();
}

const title = fc.record({
  id: fc.nat(5000),
  votes: fc.oneof(fc.nat(2 ** 31 - 1), fc.nat(200)),
  // A large cast spans several of the batches that people are sorted in.
  size: fc.oneof(
    { weight: 5, arbitrary: fc.nat(4) },
    { weight: 1, arbitrary: fc.integer({ min: 30_000, max: 40_000 }) },
  ),
  first: fc.nat(5),
  step: fc.integer({ min: 1, max: 3 }),
});

test('each person has just the titles that credit them, with the same billing, and the sum of their votes', () => {
  const property = fc.property(fc.uniqueArray(title, { selector: ({ id }) => id, maxLength: 8 }), (titles) => {
    const careers = new Map();
    for (const title of titles) {
      for (const { person, billing } of castOf(title)) {
        const { credits = [], votes = 0 } = careers.get(person) ?? {};
        careers.set(person, { credits: [...credits, `${title.id}/${billing}`], votes: votes + title.votes });
      }
    }
    const expected = [...careers]
      .sort(([a], [b]) => a - b)
      .map(([person, { credits, votes }]) => `${person} ${credits.sort()} ${Math.min(votes, 2 ** 32 - 1)}`);

    const graph = assemble(titles);
    const found = [];
    for (let vertex = graph.titleCount; vertex < graph.keys.length; vertex++) {
      const credits = [...neighboursOf(graph, vertex)].map(
        (other, at) => `${keyOf(graph, other).key}/${creditAt(graph, firstSlot(graph, vertex) + at).billing}`,
      );
      found.push(`${keyOf(graph, vertex).key} ${credits.sort()} ${graph.votes[vertex]}`);
    }
    expect(found.join('\n')).toBe(expected.join('\n'));
    for (const { id, votes } of titles) expect(graph.votes[vertexOf(graph, { type: 'title', key: id })]).toBe(votes);
  });
  fc.assert(property, { seed: 1, numRuns: 12 });
});
