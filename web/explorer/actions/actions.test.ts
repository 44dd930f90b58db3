import { setImmediate } from 'node:timers/promises';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { catalogueOf, nm, tt } from '../../../tests/explorer/sample-scenes.ts';
import { standInApi } from '../../../tests/explorer/stand-in-api.ts';
import { StandInBrowser } from '../../../tests/explorer/stand-in-browser.ts';
import { NO_FILTERS } from '../scene/filters.ts';
import { connectionOf, sceneName } from '../scene/scene.ts';
import { currentScene, currentView, getExplorer } from '../store.ts';
import { togglePeopleOnly } from './arrange.ts';
import { cancelWork } from './attempt.ts';
import { avoidNodes, drawAllPaths, openConnection, toggleActorsOnly } from './connect.ts';
import { bringBack, collapseNodes, dismissNodes, keepOnlyNodes, moveNodes, redo, togglePins, undo } from './edit.ts';
import { changeFilters } from './filter.ts';
import { addNodes, expand } from './grow.ts';
import { explorePath, openNode, openNodes } from './open.ts';
import { takeUpNewBuild } from './restore.ts';
import { selectAndReveal } from './select.ts';

const [DIRECTOR, REGULAR, STAR, EXTRA, STRANGER] = [1, 2, 3, 4, 5].map(nm);
const withPerson = (person: number, ...titles: number[]) => titles.map((title) => [title, person]);

// Title n is from 1960 + n. The director made the first thirty, and acted in the first two.
const catalogue = catalogueOf([
  ...withPerson(1, ...Array.from({ length: 30 }, (_, index) => index + 1)),
  ...withPerson(2, 1, 2, 3, 31, 32),
  ...withPerson(3, 1, 2, 33, 34),
  ...withPerson(4, 4),
  ...withPerson(5, 31, 33),
]);
for (const edge of catalogue.edges) {
  if (edge.personId === DIRECTOR) edge.roles = edge.titleId <= tt(2) ? ['director', 'actor'] : ['director'];
}

let browser: StandInBrowser;
beforeEach(() => {
  browser = new StandInBrowser(catalogue);
});

async function after(...actions: (() => unknown)[]) {
  for (const action of actions) {
    action();
    await browser.settle();
  }
}
const node = (id: string) => catalogue.nodes.find((each) => each.id === id);
const shown = (id: string) => currentView().nodes.get(id);
const ids = (prefix = '') => [...currentView().nodes.keys()].filter((id) => id.startsWith(prefix)).sort();
const filter = (part: object, gesture?: symbol) => () => changeFilters((all) => ({ ...all, ...part }), gesture);
const counts = () => Object.fromEntries([...currentView().nodes].map(([id, { hidden }]) => [id, hidden]));

describe('opening', () => {
  test('a person brings their titles, in order of year, and their regulars', async () => {
    await browser.open(`/person/${DIRECTOR}`);
    expect([ids('tt').length, ids('nm'), shown(DIRECTOR).hidden]).toEqual([24, [DIRECTOR, REGULAR, STAR], 6]);
    expect([1, 12, 24].map(tt).sort((a, b) => shown(a).x - shown(b).x)).toEqual([1, 12, 24].map(tt));
  });

  test('a title brings what its people also made together', async () => {
    await browser.open(`/title/${tt(1)}`);
    expect(ids('tt')).toEqual([1, 2, 3].map(tt));
  });

  test('a set of titles brings the people who join them', async () => {
    await browser.open('/scene');
    await after(() => openNodes('Some', [3, 4, 31].map(tt)));
    expect(ids('nm')).toEqual([DIRECTOR, REGULAR]);
  });

  test('what is opened from a private list’s scene is as private', async () => {
    await browser.open('/scene');
    await after(() => addNodes([node(tt(1))], null, { fromList: true }));
    await after(() => openConnection(connectionOf(tt(1), STRANGER)));
    await after(() => explorePath(currentView().paths[0], catalogue));
    expect(currentScene().fromList).toBe(true);
    await after(() => openConnection(connectionOf(tt(4), EXTRA)));
    expect(currentScene().fromList).toBe(false);
  });

  test('undoing it leaves both scenes in the history', async () => {
    await browser.open(`/person/${REGULAR}`);
    await after(() => openNode(STAR), undo);
    await after(() => browser.go(-1));
    expect(sceneName(currentScene())).toBe('Person 3');
    await after(() => browser.go(1));
    expect(sceneName(currentScene())).toBe('Person 2');
  });
});

describe('filters', () => {
  beforeEach(() => browser.open(`/person/${DIRECTOR}`));

  test('bring the matching neighbours, in one undo step, with counts that survive a reload', async () => {
    await after(filter({ yearFrom: 1983, yearTo: 1987 }));
    expect([ids('tt'), shown(DIRECTOR).canExpand]).toEqual([[23, 24, 25, 26, 27].map(tt), false]);
    expect(getExplorer().history.past).toHaveLength(1);
    const before = counts();
    await browser.reload();
    expect(counts()).toEqual(before);
  });

  test.each([
    ['added', () => addNodes([node(REGULAR)])],
    ['pinned', () => togglePins([REGULAR])],
  ])('leave someone who was %s, ready to expand', async (_, keep) => {
    await after(keep, filter({ yearFrom: 1985 }));
    expect([shown(REGULAR).hidden, shown(STAR)]).toEqual([2, undefined]);
    await after(() => expand([REGULAR]));
    expect(shown(REGULAR).edges.map(({ titleId }) => titleId)).toEqual([tt(31), tt(32)]);
  });

  test('mark an opened title that fails them', async () => {
    await after(filter({ yearFrom: 1962 }), () => openNode(tt(1)));
    expect([shown(tt(1)).outsideFilters, shown(tt(2)).outsideFilters, shown(STAR).hidden]).toEqual([true, false, 2]);
  });

  test('make one undo step of one entry in a box', async () => {
    const entry = Symbol();
    await after(filter({ minRating: 7 }, entry), filter({ minRating: 7.5 }, entry), undo);
    expect(currentScene().filters).toEqual(NO_FILTERS);
  });

  test('lead from the first screen to Browse', async () => {
    await browser.open('/');
    await after(filter({ genres: ['Thriller'] }));
    expect(browser.entries).toEqual(['/', '/browse?genres=Thriller']);
  });
});

describe('a connection', () => {
  const via = () => currentView().paths.map(([, title]) => title);
  beforeEach(() => browser.open(`/connect/${DIRECTOR}/${REGULAR}`));

  test('tells only the paths that are drawn, and can draw them all again', async () => {
    await after(
      () => dismissNodes([tt(1)]),
      () => selectAndReveal(tt(1)),
    );
    expect([via(), getExplorer().selection]).toEqual([[tt(2), tt(3)], []]);
    await after(() => keepOnlyNodes([REGULAR]), drawAllPaths);
    expect(via()).toEqual([1, 2, 3].map(tt));
  });

  test('keeps pins, dismissals and expansions when it is searched again', async () => {
    await after(
      () => expand([REGULAR]),
      () => moveNodes(new Map([[tt(3), { x: 900, y: 900 }]])),
      () => togglePins([tt(3)]),
    );
    await after(() => dismissNodes([tt(2)]), filter({ yearFrom: 1962 }));
    expect([via(), ids('tt')]).toEqual([[tt(3)], [3, 31, 32].map(tt)]);
    expect(shown(tt(3))).toMatchObject({ x: 900, y: 900, pinned: true });
  });

  test('applies two quick changes, and names what it avoids', async () => {
    avoidNodes([tt(1)]);
    await after(toggleActorsOnly, browser.reload);
    expect([via(), currentScene().about.at(-1).name]).toEqual([[tt(2)], 'Title 1']);
  });

  test('of actors only shows its reader no director’s credit', async () => {
    await after(toggleActorsOnly, () => expand([REGULAR]));
    const sent = [currentView().edges.length, counts()];
    await browser.reload();
    expect([currentView().edges.length, counts()]).toEqual(sent);
    expect(shown(tt(3)).edges.map(({ personId }) => personId)).toEqual([REGULAR]);
  });

  test('keeps its name when an end is dropped from the scene, or from the catalogue', async () => {
    await after(() => keepOnlyNodes([REGULAR, tt(1)]));
    await browser.reload();
    expect(sceneName(currentScene())).toBe('Person 1 to Person 2');

    await after(drawAllPaths);
    browser.api = standInApi(catalogueOf(withPerson(1, 1, 2, 3)));
    await browser.reload();
    expect([sceneName(currentScene()), ids().length]).toEqual(['Person 1 to Person 2', 4]);
  });
});

describe('growing', () => {
  beforeEach(() => browser.open(`/title/${tt(1)}`));

  test('an unanswered expansion holds up no other, and can be cancelled', async () => {
    expand([DIRECTOR]);
    expand([STAR]);
    await browser.settle(({ pathname }) => pathname.includes(DIRECTOR), 1);
    expect(shown(tt(33))).toBeDefined();
    await after(cancelWork);
    expect([browser.waiting, getExplorer().notice, shown(tt(4))]).toEqual([[], null, undefined]);
  });

  test('a request times out, and its message ends with the next try', async () => {
    const clock = new AbortController();
    vi.spyOn(AbortSignal, 'timeout').mockReturnValueOnce(clock.signal);
    expand([STAR]);
    await setImmediate();
    await after(() => clock.abort());
    expect(getExplorer().notice.message).toMatch(/took too long/);
    await after(getExplorer().notice.action.run);
    expect([getExplorer().notice, shown(STAR).hidden]).toEqual([null, 0]);
  });

  test('two quick expansions of one node bring two pages', async () => {
    expand([DIRECTOR]);
    await after(() => expand([DIRECTOR]));
    expect(shown(DIRECTOR).hidden).toBe(3);
  });

  test('a dismissal’s message ends when the node is back', async () => {
    await after(
      () => dismissNodes([STAR]),
      () => bringBack([STAR]),
    );
    expect(getExplorer().notice).toBeNull();
  });

  test('a collaborator goes when the person that they were added to is collapsed', async () => {
    await after(
      () => addNodes([node(EXTRA)], DIRECTOR),
      () => collapseNodes([DIRECTOR]),
    );
    expect(shown(EXTRA)).toBeUndefined();
  });

  test('where only people are drawn, lines count shared titles, and expanding brings collaborators', async () => {
    await after(togglePeopleOnly, () => expand([REGULAR]));
    expect(Object.fromEntries(shown(REGULAR).lines.map(({ id, shared }) => [id, shared.length]))).toEqual({
      [`${DIRECTOR}-${REGULAR}`]: 3,
      [`${REGULAR}-${STAR}`]: 2,
      [`${REGULAR}-${STRANGER}`]: 1,
    });
    expect(ids('tt')).toEqual([]);
  });

  test('where only people are drawn, those who are kept keep their line', async () => {
    await after(togglePeopleOnly, () => keepOnlyNodes([REGULAR, STAR]));
    expect(currentView().lines.map(({ shared }) => shared.map(({ id }) => id))).toEqual([[tt(1), tt(2)]]);
  });

  test('a new build shows in the scenes that Undo and Redo bring, even after a failure', async () => {
    await after(
      () => togglePins([STAR]),
      () => togglePins([REGULAR]),
      undo,
    );
    browser.api = standInApi(catalogueOf([...withPerson(1, 1, 2, 3, 4), ...withPerson(2, 1)]));
    takeUpNewBuild();
    await after(browser.waiting[0].fail);
    expect(shown(STAR)).toBeDefined();
    for (const step of [undo, redo, redo]) {
      await after(step);
      expect([shown(DIRECTOR).hidden, shown(STAR)]).toEqual([1, undefined]);
    }
  });

  test('a new build shows in the scene, and is no step to undo', async () => {
    browser.api = standInApi(catalogueOf([...withPerson(1, 1, 2, 3, 4), ...withPerson(2, 1)]));
    await after(takeUpNewBuild);
    expect([shown(DIRECTOR).hidden, getExplorer().history.past]).toEqual([1, []]);
    expect(getExplorer().notice.message).toContain('Person 3');
  });
});
