import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { catalogueOf, catalogues, nm, opened, title, tt, wholeScene } from '../../../tests/explorer/sample-scenes.ts';
import { NO_FILTERS } from '../scene/filters.ts';
import { MAX_NODES, type Scene } from '../scene/scene.ts';
import { move, setDismissed, setFilters, setPinned } from '../scene/transitions.ts';
import { linkTo, readLink, subjectAt, UnknownAddress } from './link.ts';
import { restoreScene, saveScene } from './saved-scene.ts';

const read = (link: string) => {
  const { pathname, hash } = new URL(link, 'http://localhost');
  return readLink(pathname, hash);
};
const catalogue = catalogueOf([
  [1, 1],
  [1, 2],
]);
const small = opened(catalogue, tt(1));

test('a link restores positions, pins, dismissals, filters and the look', async () => {
  const property = fc.asyncProperty(
    catalogues,
    fc.string({ unit: 'grapheme' }),
    fc.nat(),
    async (graph, genre, pick) => {
      const start = opened(graph, graph.nodes.at(-1).id);
      const some = (every: number) => [...start.nodes.keys()].filter((_, index) => (index + pick) % every === 0);
      const edited = setDismissed(setPinned(start, some(2), true), some(3), true);
      const styled = { ...edited, look: { colour: 'cluster', size: genre }, peopleOnly: pick % 2 === 0 };
      const scene: Scene = setFilters(styled, { ...NO_FILTERS, genres: [genre], minRating: 7.5 });
      expect(restoreScene(await read(linkTo(scene)), graph)).toEqual({ scene, vanished: [] });
    },
  );
  await fc.assert(property, { seed: 5, numRuns: 30 });
});

test('a link of version 1 opens', async () => {
  const packed =
    'H4sIAAAAAAACA12POw6DMAyG7-I5SNCtHKAHqCp1qBhSMOCWOMgEVIRy9yY8htaD9dv-_FqgtmK0gxyMnQiHRnTfJkOJjKBgQhnI' +
    'MuSZgmF8vrAM5AJu7jF0sK0iRFXQzqWrZeAV1NS50BnRN3EVxKNQILbDXTbIcugZtVzEmrDkfE63-GYh57HrFBjiq3bEzZbwW_1O' +
    'lWsPJJ4RZy3_lyj4QB4nrr4nZgyAkxG92mE2P3C20ckp8lqQw7upL_wXNpDL7CcBAAA';
  expect(await read(`/title/tt0000001#scene=${packed}`)).toMatchObject({
    subject: { type: 'node', id: tt(1) },
    filters: { ...NO_FILTERS, yearFrom: 1990 },
    nodes: [
      { id: tt(1), x: 0, y: 0, pinned: true },
      { id: nm(1), x: 10, y: -20, parent: 0 },
    ],
  });
});

test('a named graph that does not say whether it came from a list is taken to be private', () => {
  const { fromList, ...earlier } = saveScene(wholeScene(catalogue));
  expect([fromList, restoreScene(earlier, catalogue).scene.fromList]).toEqual([false, true]);
});

test('the largest scene fits in a link', async () => {
  const numbers = fc.sample(fc.noBias(fc.nat(30_000_000)), { seed: 5, numRuns: MAX_NODES });
  const nodes = numbers.map((key, index) => title(key + index));
  const positions = new Map(
    nodes.map(({ id }, index) => [id, { x: numbers[index] % 19_997, y: numbers[index] % 19_993 }]),
  );
  const scene = move(wholeScene({ nodes, edges: [] }), positions);
  expect((await read(linkTo(scene))).nodes).toHaveLength(scene.nodes.size);
});

test('nodes that have vanished are named, and the rest stay in place', async () => {
  const later = { nodes: catalogue.nodes.filter(({ id }) => id !== nm(2)), edges: catalogue.edges.slice(0, 1) };
  const { scene, vanished } = restoreScene(await read(linkTo(small)), later);
  expect(vanished).toEqual(['Person 2 (nm0000002)']);
  expect(scene.nodes.get(nm(1))).toEqual(small.nodes.get(nm(1)));
});

test('a link that is cut short or mistyped anywhere never gives another scene', async () => {
  const link = linkTo(small);
  for (let at = link.indexOf('=') + 1; at < link.length; at += 3) {
    for (const broken of [
      link.slice(0, at),
      `${link.slice(0, at)}${link[at] === 'A' ? 'B' : 'A'}${link.slice(at + 1)}`,
    ]) {
      let outcome: unknown;
      try {
        outcome = await read(broken);
      } catch (error) {
        expect(error.message).toMatch(/link is damaged/);
        continue;
      }
      expect(outcome).toEqual(saveScene(small));
    }
  }
});

test('an oversized link is refused, packed or not', async () => {
  await expect(read(`/scene#scene=${'A'.repeat(300_000)}`)).rejects.toThrow(/too large/);
  await expect(read(`/scene#scene=${gzipSync(' '.repeat(6_000_000)).toString('base64url')}`)).rejects.toThrow(
    /too large/,
  );
});

test('a path that was edited by hand wins over the scene after it', async () => {
  expect(await read(linkTo(small).replace(tt(1), tt(2)))).toBeNull();
});

test.each(['/title/nm0000001', '/title/tt1', '/connect/nm0000001', '/nowhere'])(
  '%s is no address of a scene',
  (path) => {
    expect(() => subjectAt(path)).toThrow(UnknownAddress);
  },
);
