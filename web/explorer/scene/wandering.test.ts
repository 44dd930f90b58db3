import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { catalogueOf, catalogues, expanded, nm, opened, tt } from '../../../tests/explorer/sample-scenes.ts';
import { overlaps } from '../layout/box-grid.ts';
import { roomAt } from '../layout/room.ts';
import { collapse } from './collapse.ts';
import { edgeId, type NodesAndEdges, otherEnd, type Scene } from './scene.ts';
import { keepOnly, setDismissed, setPinned } from './transitions.ts';
import { viewOf } from './view.ts';

const RUNS = { seed: 5, numRuns: 60 };
const MOVES = {
  expand: (scene: Scene, id: string, catalogue: NodesAndEdges) => expanded(scene, catalogue, id),
  collapse: (scene: Scene, id: string) => collapse(scene, [id]),
  dismiss: (scene: Scene, id: string) => setDismissed(scene, [id], true),
  pin: (scene: Scene, id: string) => setPinned(scene, [id], true),
  keep: (scene: Scene, id: string) => keepOnly(scene, [id]),
};
const moves = fc.constantFrom('expand', 'expand', 'expand', 'expand', 'collapse', 'dismiss', 'pin', 'keep');

const wanderings = fc
  .tuple(catalogues, fc.array(fc.tuple(moves, fc.nat()), { maxLength: 14, size: 'max' }))
  .map(([catalogue, steps]) => {
    let scene = opened(catalogue, catalogue.nodes[0].id);
    for (const [move, pick] of steps) {
      const ids = [...viewOf(scene).nodes.values()]
        .filter((shown) => move !== 'expand' || shown.hidden)
        .map(({ node }) => node.id);
      if (ids.length > 0) scene = MOVES[move](scene, ids[pick % ids.length], catalogue);
    }
    return { catalogue, scene };
  });

const neighbours = ({ edges }: NodesAndEdges, id: string) =>
  edges.filter(({ titleId, personId }) => titleId === id || personId === id).map((edge) => otherEnd(edge, id));
const afterAnyWandering = (check: (scene: Scene, catalogue: NodesAndEdges) => void) =>
  fc.assert(
    fc.property(wanderings, ({ scene, catalogue }) => check(scene, catalogue)),
    RUNS,
  );

describe('after any wandering', () => {
  test('the scene holds exactly the edges among its nodes', () =>
    afterAnyWandering((scene, { edges }) => {
      const among = edges.filter(({ titleId, personId }) => scene.nodes.has(titleId) && scene.nodes.has(personId));
      expect([...scene.edges.keys()].sort()).toEqual(among.map(edgeId).sort());
    }));

  test("a node's count is the number of neighbours that are neither shown nor dismissed", () =>
    afterAnyWandering((scene, catalogue) => {
      for (const [id, { hidden }] of viewOf(scene).nodes) {
        expect(hidden).toBe(neighbours(catalogue, id).filter((other) => !scene.nodes.has(other)).length);
      }
    }));

  test('each expansion brings someone new and moves nobody, until the count reaches zero', () =>
    afterAnyWandering((start, catalogue) => {
      const [busiest] = [...viewOf(start).nodes.values()].sort((a, b) => b.hidden - a.hidden);
      if (!busiest) return;
      const { id } = busiest.node;
      let scene = start;
      while (viewOf(scene).nodes.get(id).hidden > 0) {
        const grown = expanded(scene, catalogue, id);
        expect(grown.nodes.size).toBeGreaterThan(scene.nodes.size);
        scene = grown;
      }
      expect(neighbours(catalogue, id).filter((other) => !scene.nodes.has(other))).toEqual([]);
      for (const [each, { x, y, dismissed }] of start.nodes)
        expect(scene.nodes.get(each)).toMatchObject({ x, y, dismissed });
    }));

  test('no node sits on another', () =>
    afterAnyWandering((scene) => {
      const rooms = [...scene.nodes.values()]
        .map(roomAt)
        .map((room) => ({ ...room, left: room.left + 2, top: room.top + 2 }));
      expect(rooms.filter((room, index) => rooms.slice(0, index).some((other) => overlaps(room, other)))).toEqual([]);
    }));
});

describe('collapsing', () => {
  const catalogue = catalogueOf([
    [1, 1],
    [1, 2],
    [2, 1],
    [3, 1],
    [3, 2],
    [4, 2],
    [2, 3],
  ]);
  const walk = (...ids: string[]) =>
    ids.reduce((scene, id) => expanded(scene, catalogue, id), opened(catalogue, tt(1)));
  const ids = (scene: Scene) => [...viewOf(scene).nodes.keys()].sort();

  test('takes away all that arrived through the node, near or far', () => {
    expect(ids(collapse(walk(nm(1), tt(2)), [nm(1)]))).toEqual([nm(1), nm(2), tt(1)]);
  });

  test('leaves what another expanded node links to', () => {
    expect(ids(collapse(walk(nm(1), nm(2)), [nm(1)]))).toEqual([nm(1), nm(2), tt(1), tt(3), tt(4)]);
  });

  test('leaves a pinned node and the way to it', () => {
    const scene = setPinned(walk(nm(1), tt(2)), [nm(3)], true);
    expect(ids(collapse(scene, [nm(1)]))).toEqual([nm(1), nm(2), nm(3), tt(1), tt(2)]);
  });

  test('does not forget a dismissal', () => {
    const scene = collapse(setDismissed(walk(nm(1)), [tt(2)], true), [nm(1)]);
    expect(ids(expanded(scene, catalogue, nm(1)))).toEqual([nm(1), nm(2), tt(1), tt(3)]);
  });
});
