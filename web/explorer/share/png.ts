import type { Meta } from '../../../api/meta/schemas.ts';
import type { Camera } from '../../shared/canvas/camera.ts';
import type { Context } from '../../shared/canvas/use-overlay.ts';
import { type Appearance, appearanceOf } from '../look/appearance.ts';
import { attributionsOf, imdbAttribution } from '../nodes/attribution.tsx';
import { exportablePicture } from '../pictures/on-canvas.ts';
import type { PictureOf } from '../pictures/use-picture-of.ts';
import type { Scene } from '../scene/scene.ts';
import { viewOf } from '../scene/view.ts';
import { LINE_HEIGHT } from '../stage/label-text.ts';
import { DETAIL_FROM_ZOOM, type Trimmings } from '../stage/paint-nodes.ts';
import { FONTS, readPalette } from '../stage/palette.ts';
import { scenePainter } from '../stage/scene-painter.ts';

const PIXEL_RATIO = 2;
/** With the margins, this keeps the picture within the canvas size that every browser allows. */
const MAX_SIDE = 1700;
const MARGIN = { x: 170, y: 90 };
const MIN_WIDTH = 760;

const SWATCH_ROOM = 30;

/** What the page knows, and a file needs. */
export interface Sources {
  meta: Meta | undefined;
  pictureOf: PictureOf;
}

/** The legend, on one line that narrows to fit. */
function paintLegend(context: Context, { colourLabel, groups }: Appearance, width: number): void {
  const labelWidth = context.measureText(`${colourLabel}:`).width + SWATCH_ROOM / 2;
  const widths = groups.map(({ name }) => SWATCH_ROOM + context.measureText(name).width);
  const total = widths.reduce((sum, each) => sum + each, labelWidth);
  const scale = Math.min(1, (width - 32) / total);
  context.save();
  context.transform(scale, 0, 0, scale, (width - total * scale) / 2 + 8, 22);
  context.textAlign = 'left';
  context.fillText(`${colourLabel}:`, 0, 0);
  context.translate(labelWidth, 0);
  for (const [index, { name, colour }] of groups.entries()) {
    context.fillText(name, 15, 0);
    context.save();
    context.fillStyle = colour;
    context.fillRect(0, -7, 10, 13);
    context.restore();
    context.translate(widths[index] ?? 0, 0);
  }
  context.restore();
}

/** The whole scene with its labels, legend and attribution, whatever part of it is on screen. Private marks stay out. */
export async function toPng(scene: Scene, camera: Camera, { meta, pictureOf }: Sources): Promise<Blob> {
  const appearance = appearanceOf(scene, viewOf(scene), meta);
  const nodes = appearance.figures;
  const extent = (axis: 'x' | 'y'): number => {
    const values = [...nodes.values()].map((shown) => shown[axis]);
    return Math.max(...values) - Math.min(...values);
  };
  const zoom = Math.min(1, MAX_SIDE / Math.max(extent('x'), extent('y')));
  const { image, box } = await camera.photograph(zoom * PIXEL_RATIO);
  const pictured = zoom >= DETAIL_FROM_ZOOM ? [...nodes.values()] : [];
  const addresses = pictured.flatMap(({ node }) => pictureOf(node) ?? []);
  const pictures = new Map(
    await Promise.all(addresses.map(async (url) => [url, await exportablePicture(url)] as const)),
  );
  const graph = { width: (box.x2 - box.x1) * zoom, height: (box.y2 - box.y1) * zoom };
  const notices = meta ? [imdbAttribution(meta), ...attributionsOf(meta.facts).keys()] : [];
  const width = Math.max(MIN_WIDTH, graph.width + 2 * MARGIN.x);
  const height = graph.height + 2 * MARGIN.y + notices.length * LINE_HEIGHT;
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
  const trimmings: Trimmings = { marks: new Map(), pictureOf: (node) => pictures.get(pictureOf(node) ?? '') };
  const paint = scenePainter(scene, appearance, [], palette)([], { ids: [], strength: 0 }, trimmings);
  paint(context, { width, height, zoom, pan, revision: 0, positionOf: (id) => nodes.get(id) });
  Object.assign(context, { font: FONTS.note, fillStyle: palette['ink-soft'], textAlign: 'center' });
  for (const [at, notice] of notices.entries()) {
    context.fillText(notice, width / 2, height - (notices.length - at) * LINE_HEIGHT, width - 32);
  }
  paintLegend(context, appearance, width);
  return canvas.convertToBlob();
}
