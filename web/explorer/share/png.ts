import type { Camera } from '../../shared/canvas/camera.ts';
import type { Scene } from '../scene/scene.ts';
import { viewOf } from '../scene/view.ts';
import { FONTS, readPalette } from '../stage/palette.ts';
import { scenePainter } from '../stage/scene-painter.ts';

const PIXEL_RATIO = 2;
/** With the margins, this keeps the picture within the canvas size that every browser allows. */
const MAX_SIDE = 1700;
const MARGIN = { x: 170, y: 90 };
const MIN_WIDTH = 760;

/** The whole scene with its labels and the data's attribution, whatever part of it is on screen. Private marks stay out. */
export async function toPng(scene: Scene, camera: Camera, attribution: string): Promise<Blob> {
  const { nodes } = viewOf(scene);
  const extent = (axis: 'x' | 'y'): number => {
    const values = [...nodes.values()].map((shown) => shown[axis]);
    return Math.max(...values) - Math.min(...values);
  };
  const zoom = Math.min(1, MAX_SIDE / Math.max(extent('x'), extent('y')));
  const { image, box } = await camera.photograph(zoom * PIXEL_RATIO);
  const graph = { width: (box.x2 - box.x1) * zoom, height: (box.y2 - box.y1) * zoom };
  const [width, height] = [Math.max(MIN_WIDTH, graph.width + 2 * MARGIN.x), graph.height + 2 * MARGIN.y];
  const left = (width - graph.width) / 2;

  const canvas = new OffscreenCanvas(width * PIXEL_RATIO, height * PIXEL_RATIO);
  const context = canvas.getContext('2d');
  if (!context) throw new Error('This browser could not make the picture. Try a smaller scene.');
  const palette = readPalette();
  context.scale(PIXEL_RATIO, PIXEL_RATIO);
  context.fillStyle = palette.paper;
  context.fillRect(0, 0, width, height);
  context.drawImage(image, left, MARGIN.y, graph.width, graph.height);

  const pan = { x: left - box.x1 * zoom, y: MARGIN.y - box.y1 * zoom };
  const paint = scenePainter(scene, viewOf(scene), [], new Map(), palette)([], { ids: [], strength: 0 });
  paint(context, { width, height, zoom, pan, revision: 0, positionOf: (id) => nodes.get(id) });
  Object.assign(context, { font: FONTS.note, fillStyle: palette['ink-soft'], textAlign: 'center' });
  context.fillText(attribution, width / 2, height - 16, width - 32);
  return canvas.convertToBlob();
}
