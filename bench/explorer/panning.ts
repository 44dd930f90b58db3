import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import type cytoscape from 'cytoscape';
import type { Core } from 'cytoscape';
import type { Subgraph } from '../../api/subgraph/schemas.ts';
import { linkTo } from '../../web/explorer/saved/link.ts';
import { EMPTY_SCENE, edgeId } from '../../web/explorer/scene/scene.ts';
import { place, withNodes } from '../../web/explorer/scene/transitions.ts';
import { compare, show } from '../report.ts';
import { ask, bestKnownTitles, cytoscapeOf, neighboursOf, untilStill } from './driving.ts';

const NODES = 2000;
const FRAMES = 90;
const DRAWN_FRAMES = 30;
const SMOOTH_MS = 17;

/** Opens and tidies what expanding outwards from the best-known title would give. */
async function openLargeScene(page: Page, size: number): Promise<Subgraph> {
  const ids = new Set((await bestKnownTitles(page, 1)).map(({ id }) => id));
  for (const id of ids) {
    if (ids.size >= size) break;
    for (const neighbour of await neighboursOf(page, id, 12)) ids.add(neighbour.id);
  }
  const graph = await ask<Subgraph>(page, '/api/v1/subgraph', { ids: [...ids].slice(0, size) });
  const grid = graph.nodes.map((node, index) => place(node, { x: (index % 50) * 90, y: Math.floor(index / 50) * 90 }));
  await page.goto(linkTo(withNodes(EMPTY_SCENE, grid)));
  await untilStill(page);
  await page.locator('[aria-label="Tidy up"]').click();
  await untilStill(page);
  return graph;
}

/** Drags the background in a circle, one mouse move a frame, and gives the time that all the frames took. */
async function dragInCircles(cy: Core, frames: number): Promise<number> {
  const canvas = cy.container()?.querySelector('canvas') as HTMLElement;
  const { left, top } = canvas.getBoundingClientRect();
  const boxes = cy.nodes().map((node) => node.renderedBoundingBox({ includeLabels: false }));
  let x = 200;
  while (boxes.some(({ x1, x2, y1, y2 }) => x > x1 - 12 && x < x2 + 12 && y1 < 112 && y2 > 88)) x += 3;
  let pans = 0;
  cy.on('pan', () => pans++);

  const times = [];
  for (let frame = 0; frame <= frames + 1; frame++) {
    const angle = (frame / frames) * 4 * Math.PI;
    const at = { clientX: left + x + 150 * Math.sin(angle), clientY: top + 250 - 150 * Math.cos(angle) };
    const type = frame === 0 ? 'mousedown' : frame > frames ? 'mouseup' : 'mousemove';
    canvas.dispatchEvent(new MouseEvent(type, { ...at, bubbles: true, cancelable: true, buttons: 1 }));
    await new Promise(requestAnimationFrame);
    times.push(performance.now());
  }
  if (pans < frames / 2) throw new Error('The drag did not pan the graph.');
  return (times[frames] ?? Number.NaN) - (times[0] ?? Number.NaN);
}

/** A drag slides the last picture of a crowded scene. This pans by the API, so that every frame is really drawn. */
async function panAndDraw(cy: Core, frames: number): Promise<number> {
  const start = performance.now();
  for (let frame = 0; frame < frames; frame++) {
    const drawn = cy.promiseOn('render');
    cy.panBy({ x: frame % 2 === 0 ? 15 : -15, y: 0 });
    await drawn;
  }
  return performance.now() - start;
}

/** The mean time between frames in a drag, the main thread's CPU time in each, and the time of a frame that is drawn. */
async function frameTime(page: Page, zoom: number): Promise<{ wall: number; cpu: number; drawn: number }> {
  const cy = await cytoscapeOf(page);
  await cy.evaluate((cy, zoom) => void cy.zoom(zoom).center(), zoom);
  await page.waitForTimeout(2000);
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const wall = await cy.evaluate(dragInCircles, FRAMES);
  const { metrics } = await session.send('Performance.getMetrics');
  const cpu = 1000 * (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? Number.NaN);
  await session.detach();
  await page.waitForTimeout(500);
  const drawn = await cy.evaluate(panAndDraw, DRAWN_FRAMES);
  return { wall: wall / FRAMES, cpu: cpu / FRAMES, drawn: drawn / DRAWN_FRAMES };
}

/** The same nodes, places, sizes and names, in Cytoscape with nothing tuned. */
async function drawPlainly(explorer: Page, { nodes, edges }: Subgraph): Promise<Page> {
  const { size, placed } = await (await cytoscapeOf(explorer)).evaluate((cy) => ({
    size: `width:${cy.width()}px;height:${cy.height()}px`,
    placed: cy.nodes().map((node) => ({ data: node.data(), position: node.position() })),
  }));
  const names = new Map(nodes.map(({ id, name }) => [id, name]));
  const elements = [
    ...placed.map(({ data, position }) => ({ data: { ...data, name: names.get(data.id) }, position })),
    ...edges.map((edge) => ({ data: { id: edgeId(edge), source: edge.titleId, target: edge.personId } })),
  ];
  const page = await explorer.context().newPage();
  await page.setContent(`<div id="graph" style="${size}"></div>`);
  await page.addScriptTag({ path: fileURLToPath(new URL('cytoscape.min.js', import.meta.resolve('cytoscape'))) });
  await page.evaluate((json) => {
    (window as unknown as { cytoscape: typeof cytoscape }).cytoscape({
      container: document.getElementById('graph'),
      elements: JSON.parse(json),
      layout: { name: 'preset' },
      style: [{ selector: 'node', style: { label: 'data(name)', width: 'data(width)', height: 'data(height)' } }],
    });
  }, JSON.stringify(elements));
  return page;
}

export async function comparePanning(page: Page): Promise<void> {
  const graph = await openLargeScene(page, NODES);
  const fitted = await (await cytoscapeOf(page)).evaluate((cy) => cy.zoom());
  const zooms = { 'all in view': fitted, 'zoom 0.35': 0.35, 'zoom 1': 1 };
  const ours = [];
  for (const [name, zoom] of Object.entries(zooms)) ours.push({ name, zoom, ...(await frameTime(page, zoom)) });

  const plain = await drawPlainly(page, graph);
  await page.close();
  for (const { name, zoom, wall, cpu, drawn } of ours) {
    const baseline = await frameTime(plain, zoom);
    const label = `explorer: pan ${graph.nodes.length} nodes, ${name}`;
    // Either target will do. At the screen's own rate there is no time left to halve.
    if (wall <= SMOOTH_MS) show(`${label} (plain: ${baseline.wall.toFixed(0)} ms)`, 'ms', wall, SMOOTH_MS);
    else compare(label, 'ms', wall, baseline.wall, 2);
    show(`${label}, CPU (plain: ${baseline.cpu.toFixed(0)} ms)`, 'ms', cpu);
    show(`${label}, a frame really drawn (plain: ${baseline.drawn.toFixed(0)} ms)`, 'ms', drawn);
  }
}
