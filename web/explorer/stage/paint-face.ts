import type { Person, Title } from '../../../api/nodes/schemas.ts';
import type { Context } from '../../shared/canvas/use-overlay.ts';
import type { Size } from '../layout/box-grid.ts';
import type { Figure } from '../look/appearance.ts';
import { inkOn } from '../look/swatches.ts';
import { shapeOf } from '../nodes/shape.ts';
import { type Brush, boxOf, centreOf, outline } from './brush.ts';
import { fillOf } from './elements.ts';
import { FACE_FONT_SIZE } from './palette.ts';

/** Further off, a tile needs all its width for its year. */
const SPROCKETS_FROM_ZOOM = 0.65;
const SPROCKETS = 6;

// All but the picture is drawn around the origin, in screen pixels.

/** Parsing a font is slow, so there is one, scaled to each size. */
function write(context: Context, text: string, y: number, size: number, maxWidth: number): void {
  const scale = size / FACE_FONT_SIZE;
  context.scale(scale, scale);
  context.fillText(text, 0, y / scale, maxWidth / scale);
  context.scale(1 / scale, 1 / scale);
}

function paintSprockets(context: Context, { width, height }: Size): void {
  const [hole, pitch] = [width * 0.065, height / (SPROCKETS + 0.5)];
  context.beginPath();
  for (let row = 0; row < SPROCKETS; row++) {
    const y = (row + 0.75) * pitch - height / 2 - hole * 0.65;
    for (const x of [hole * 0.8 - width / 2, width / 2 - hole * 1.8]) context.rect(x, y, hole, hole * 1.3);
  }
  context.fill();
}

function paintAerial(context: Context, { width, height }: Size): void {
  const [top, reach] = [-height / 2, width * 0.1];
  context.beginPath();
  context.moveTo(-reach, top - reach);
  context.lineTo(0, top);
  context.lineTo(reach, top - reach);
  Object.assign(context, { lineWidth: width * 0.035, lineCap: 'round' });
  context.stroke();
}

function paintYearAndRating(context: Context, { year, rating }: Title, { width, height }: Size, room: number): void {
  const side = Math.min(width, height);
  const both = year !== null && rating !== null;
  if (year !== null)
    write(context, String(year), both ? -side * 0.25 : 0.5, Math.max(8, side * (both ? 0.24 : 0.27)), room);
  if (rating !== null) write(context, rating.toFixed(1), both ? side * 0.17 : 0.5, Math.max(10, side * 0.4), room);
}

function initialsOf({ name }: Person): string {
  const words = name.replace(/,? (Jr|Sr)\.$/, '').split(' ', 3);
  return words.map(([letter]) => letter).join('');
}

/** The picture is cropped to the node, and leaves a rim of its colour. Portraits keep their top, where the face is. */
function paintPicture(brush: Brush, figure: Figure, picture: HTMLImageElement): void {
  const { left, top, right, bottom } = boxOf(brush, figure);
  const scale = Math.max((right - left) / picture.naturalWidth, (bottom - top) / picture.naturalHeight);
  const [width, height] = [picture.naturalWidth * scale, picture.naturalHeight * scale];
  // A colour that stands for something must be told from the picture's own.
  const rim = figure.colour ? 5 : 2.5;
  brush.context.beginPath();
  outline(brush, figure, -rim * Math.min(1, brush.frame.zoom));
  brush.context.clip();
  brush.context.imageSmoothingQuality = 'high';
  brush.context.drawImage(picture, (left + right - width) / 2, top + (bottom - top - height) / 4, width, height);
}

/** What a node shows of itself: its picture; or else a title's year and rating, or a person's initials. */
export function paintFace(brush: Brush, figure: Figure, picture: HTMLImageElement | null | undefined): void {
  const { context, frame, palette } = brush;
  const { node, outsideFilters, isSubject } = figure;
  const size = { width: figure.width * frame.zoom, height: figure.height * frame.zoom };
  const fill = fillOf(figure, palette);
  context.save();
  // A hairline keeps the palest colours apart from the paper, and the darkest from the dark.
  context.beginPath();
  outline(brush, figure, -0.5);
  context.setLineDash(outsideFilters ? [4, 3] : []);
  Object.assign(context, {
    strokeStyle: palette.ink,
    lineWidth: 1,
    globalAlpha: outsideFilters || isSubject ? 0.9 : 0.2,
  });
  context.stroke();
  context.restore();

  context.save();
  if (picture) paintPicture(brush, figure, picture);
  else {
    const { x, y } = centreOf(brush, figure);
    context.translate(x, y);
    Object.assign(context, { fillStyle: palette.paper, strokeStyle: fill });
    if (shapeOf(node) === 'series') paintAerial(context, size);
    const perforated = shapeOf(node) === 'film' && frame.zoom >= SPROCKETS_FROM_ZOOM;
    if (perforated) paintSprockets(context, size);
    context.fillStyle = inkOn(fill);
    if (node.type === 'title') paintYearAndRating(context, node, size, size.width * (perforated ? 0.72 : 0.9));
    else write(context, initialsOf(node), 0.5, Math.max(7, size.width * 0.32), size.width * 0.76);
  }
  context.restore();
}
