import { setTimeout } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { catalogueOf, nm } from '../../../tests/explorer/sample-scenes.ts';
import { StandInBrowser } from '../../../tests/explorer/stand-in-browser.ts';
import { narrator } from '../connect/sentence.ts';
import { overlaps } from '../layout/box-grid.ts';
import { roomAt, takesRoom } from '../layout/room.ts';
import { NO_FILTERS } from '../scene/filters.ts';
import { connectionOf, edgeId, filtersOf, sceneName } from '../scene/scene.ts';
import { currentScene, currentView, getExplorer } from '../store.ts';
import { tidyUp, togglePeopleOnly, toggleTimeline } from './arrange.ts';
import { completeScene } from './complete.ts';
import { avoidNodes, drawAllPaths, openConnection, toggleActorsOnly } from './connect.ts';
import { changeLook, collapseNodes, dismissNodes, keepOnlyNodes, nudgeNodes, redo, togglePins, undo } from './edit.ts';
import { changeFilters } from './filter.ts';
import { addNodes, expand } from './grow.ts';
import { clearScene, openNode } from './open.ts';
import { takeUpNewBuild } from './restore.ts';
import { select } from './select.ts';

// Ten people in forty titles. The first is in most of them, so that their titles take several pages.
const pairs = fc.sample(fc.noBias(fc.tuple(fc.nat(39), fc.nat(9))), { seed: 5, numRuns: 70 });
const prolific = Array.from({ length: 32 }, (_, title) => [title, 0]);
const catalogue = catalogueOf([...new Map([...prolific, ...pairs].map((pair) => [String(pair), pair])).values()]);
for (const [index, edge] of catalogue.edges.entries()) if (index % 3 === 0) edge.roles = ['director'];

const FILTERS = [{ yearFrom: 1980 }, { yearTo: 1990 }, { roles: ['actor'] }, { roles: ['director'] }, NO_FILTERS];

const oneOf = ([...items], pick: number) => items[pick % items.length];
const anyNode = (pick: number) => oneOf(catalogue.nodes, pick);
const onShown = (act: (ids: string[]) => void) => (pick: number) =>
  currentView().nodes.size > 0 && act([oneOf(currentView().nodes.keys(), pick)]);

const MOVES: Record<string, (pick: number, browser: StandInBrowser) => unknown> = {
  open: (pick) => void openNode(anyNode(pick).id),
  connect: (pick) => void openConnection(connectionOf(nm(1 + (pick % 9)), anyNode(pick >> 4).id)),
  clear: () => void clearScene(),
  add: (pick) => void addNodes([anyNode(pick)], oneOf(currentView().nodes.keys(), pick)),
  expand: onShown(expand),
  collapse: onShown(collapseNodes),
  dismiss: onShown(dismissNodes),
  keepOnly: onShown(keepOnlyNodes),
  pin: onShown(togglePins),
  select: onShown(select),
  nudge: onShown((ids) => nudgeNodes(ids, { x: 60, y: 0 })),
  avoid: onShown(avoidNodes),
  filter: (pick) => changeFilters((filters) => ({ ...filters, ...oneOf(FILTERS, pick) })),
  colour: (pick) => changeLook({ colour: oneOf(['decade', 'cluster'], pick) }),
  toggleActorsOnly,
  drawAllPaths,
  takeUpNewBuild,
  tidyUp,
  toggleTimeline,
  togglePeopleOnly,
  undo,
  redo,
  back: (_, browser) => browser.go(-1),
  forward: (_, browser) => browser.go(1),
};

/** What the network does after a move. */
const NETWORK = {
  waits: () => {},
  answersAll: (_, browser) => browser.settle(),
  answersOne: (pick, browser) => oneOf(browser.waiting, pick)?.answer(),
  // A link that could not be fetched stays in the address bar to be tried again, so openings do not fail here.
  failsOne: (pick, browser) =>
    getExplorer().pending.some(({ doing }) => doing === 'Opening') || oneOf(browser.waiting, pick)?.fail(),
};

function expectTruth({ api }: StandInBrowser) {
  const [scene, view] = [currentScene(), currentView()];
  const filters = filtersOf(scene);
  const among = catalogue.edges.filter(
    ({ titleId, personId }) => scene.nodes.has(titleId) && scene.nodes.has(personId),
  );
  expect([...scene.edges.keys()].sort(), 'edges').toEqual(among.map(edgeId).sort());
  expect(
    view.lines.flatMap(({ source, target }) => [source, target]).filter((id) => !view.nodes.has(id)),
    'loose lines',
  ).toEqual([]);
  expect(
    getExplorer().selection.filter((id) => !view.nodes.has(id)),
    'unseen selection',
  ).toEqual([]);
  expect(getExplorer().question).toBeNull();

  for (const [id, { hidden }] of scene.peopleOnly ? [] : view.nodes) {
    expect(hidden, `the count of ${id}`).toBe(
      api.neighbours(id, filters).filter((other) => !scene.nodes.has(other)).length,
    );
  }

  const rooms = [...scene.nodes.values()].filter(({ node }) => takesRoom(scene, node)).map(roomAt);
  expect(
    rooms.filter((room, at) => rooms.slice(0, at).some((other) => overlaps(room, other))),
    'overlaps',
  ).toEqual([]);

  if (scene.subject.type !== 'connection') return;
  const drawn = api.shortestPaths(scene.subject, filters).filter((path) => path.every((id) => view.nodes.has(id)));
  expect(view.paths, 'paths').toEqual(drawn);
  const narrate = narrator({ nodes: catalogue.nodes, edges: view.edges });
  // Between each two names stand the words for a credit that is drawn.
  for (const path of view.paths) expect(narrate(path), 'sentence').toHaveLength(2 * path.length);
}

/** All that a reader of the link should see as its sender did. */
function picture() {
  const { nodes, lines, paths, filteredOut } = currentView();
  const rows = [...nodes].map(([id, { x, y, pinned, hidden, outsideFilters }]) => ({
    id,
    x,
    y,
    pinned,
    hidden,
    outsideFilters,
  }));
  const { look, filters } = currentScene();
  return {
    name: sceneName(currentScene()),
    rows,
    lines: lines.map(({ id }) => id).sort(),
    paths,
    filteredOut,
    look,
    filters,
  };
}

const step = fc.tuple(
  fc.constantFrom(...Object.keys(MOVES), 'expand', 'expand', 'filter', 'filter', 'connect', 'undo'),
  fc.constantFrom(...Object.keys(NETWORK), 'answersAll'),
  fc.nat(9999),
);
const start = fc.constantFrom(`/person/${nm(0)}`, `/person/${nm(4)}`, `/connect/${nm(1)}/${nm(2)}`);

test('after any actions on an unsteady network, the canvas, list, sentences, address and history agree', async () => {
  const property = fc.asyncProperty(start, fc.array(step, { maxLength: 16, size: 'max' }), async (address, steps) => {
    const browser = new StandInBrowser(catalogue);
    await browser.open(address);
    for (const [move, network, pick] of steps) {
      MOVES[move](pick, browser);
      await setTimeout();
      await NETWORK[network](pick, browser);
    }
    await browser.settle();
    // What "Try again" does, had a request for edges or counts failed.
    completeScene();
    await browser.settle();
    expectTruth(browser);
    expect(browser.overwritten, 'entries lost from the history').toEqual([]);

    const sent = picture();
    const link = browser.entries[browser.at];
    while (getExplorer().history.past.length > 0) {
      undo();
      await browser.settle();
      expectTruth(browser);
    }
    await browser.open(link);
    expect(picture()).toEqual(sent);
  });
  await fc.assert(property, { seed: 5, numRuns: 50, unbiased: true });
});
