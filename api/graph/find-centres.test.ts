import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findCentres } from './find-centres.ts';
import { compareFame, neighboursOf } from './graph.ts';
import { finish } from './job.ts';
import { CREDIT_BYTES, GraphAssembler } from './load/assemble.ts';
import { TITLE_BYTES } from './load/unpack-titles.ts';

function graphOf(casts) {
  const titles = Buffer.alloc(casts.length * TITLE_BYTES);
  const credits = Buffer.alloc(casts.flat().length * CREDIT_BYTES);
  let at = 0;
  for (const [title, cast] of casts.entries()) {
    titles.writeUInt32BE(cast.length, titles.writeUInt32BE(title, title * TITLE_BYTES));
    for (const person of cast) at = credits.writeUInt32BE(person, credits.writeUInt32BE(title, at));
  }
  const assembler = new GraphAssembler([{ group: 0, records: titles }], [{}], [{}]);
  assembler.addCredits(0, credits);
  return assembler.finish();
}

/** One search from each person. */
function naiveCentres(graph) {
  const neighbours = Array.from(graph.keys, (_, vertex) => [...neighboursOf(graph, vertex)]);
  const everyone = [...graph.keys.keys()].slice(graph.titleCount).map((vertex) => {
    const hops = new Int32Array(neighbours.length).fill(-1).fill(0, vertex, vertex + 1);
    const queue = [vertex];
    for (const near of queue)
      for (const far of neighbours[near]) if (hops[far] < 0) hops[far] = hops[near] + Math.sign(queue.push(far));
    const degrees = hops.subarray(graph.titleCount).filter((count) => count >= 0);
    return { vertex, size: degrees.length, mean: degrees.reduce((sum, count) => sum + count / 2, 0) / degrees.length };
  });
  const largest = Math.max(...everyone.map(({ size }) => size));
  return everyone
    .filter(({ size }) => size === largest)
    .sort((a, b) => a.mean - b.mean || compareFame(graph, a.vertex, b.vertex))
    .map(({ vertex, mean }) => ({ vertex, mean }));
}

// A `skew` of 1 has no stars, so that the means lie close together and are hardest to tell apart.
const anyCasts = fc
  .record({ people: fc.constantFrom(40, 400, 2500), skew: fc.constantFrom(1, 2), perTitle: fc.constantFrom(3, 6) })
  .chain(({ people, skew, perTitle }) => {
    const person = fc.nat(999_999).map((draw) => Math.floor(people * (draw / 1e6) ** skew));
    const count = people / 2;
    return fc.array(fc.uniqueArray(person, { maxLength: perTitle, size: 'max' }), {
      minLength: count,
      maxLength: count,
    });
  });

test('the centres are those that a search from everyone finds', () => {
  const property = fc.property(anyCasts, fc.constantFrom(5, 100), (casts, count) => {
    const graph = graphOf([...casts, ...Array.from({ length: 30 }, (_, at) => [at, at + 1])]);
    expect(finish(findCentres(graph, count))).toEqual(naiveCentres(graph).slice(0, count));
  });
  fc.assert(property, { seed: 7, numRuns: 12, unbiased: true, endOnFailure: true });
});

test('a graph without credits has no centres', () => {
  expect(finish(findCentres(graphOf([[]]), 100))).toEqual([]);
});
