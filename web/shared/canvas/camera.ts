import type { BoundingBox12, Core, NodeCollection, Position } from 'cytoscape';
import { GLIDE_MS, restingPosition, shouldGlide } from './use-glide.ts';

export const MIN_ZOOM = 0.02;
export const MAX_ZOOM = 3;
/** A graph of three nodes should not fill the screen. */
const MAX_FIT_ZOOM = 1.15;
/** Down to this zoom, showing everything is worth more than showing it large. */
const COMFORTABLE_ZOOM = 0.6;
/** Kept clear for labels, in pixels; at the sides, as a share of the width. */
const MARGINS = { top: 38, side: 0.08, bottom: 38 };

export interface Camera {
  /** Frames the given nodes, or all of them. */
  fit(ids?: readonly string[], options?: { instant?: boolean }): void;
  /** Brings the nodes into view, with the rest if there is room. It stays still if they are in view already. */
  reveal(ids: readonly string[]): void;
  zoomBy(factor: number): void;
  panBy(offset: Position): void;
  /** The whole graph without its overlay, and the part of the graph's plane that the image covers. */
  photograph(scale: number): Promise<{ image: ImageBitmap; box: BoundingBox12 }>;
}

/** Where the nodes will be once they have stopped gliding. */
function restingBox(nodes: NodeCollection): BoundingBox12 {
  const box = { x1: Infinity, y1: Infinity, x2: -Infinity, y2: -Infinity };
  nodes.forEach((node) => {
    const { x, y } = restingPosition(node);
    box.x1 = Math.min(box.x1, x - node.width() / 2);
    box.x2 = Math.max(box.x2, x + node.width() / 2);
    box.y1 = Math.min(box.y1, y - node.height() / 2);
    box.y2 = Math.max(box.y2, y + node.height() / 2);
  });
  return box;
}

const clamp = (value: number, low: number, high: number): number => Math.min(high, Math.max(low, value));

export function cameraOf(cy: Core): Camera {
  /** Where a page floats tools over the foot of the canvas, it gives their height as `--covered`. */
  const covered = (): number =>
    Number.parseFloat(getComputedStyle(cy.container() ?? document.body).getPropertyValue('--covered')) || 0;

  function moveTo(zoom: number, pan: Position, instant = false): void {
    cy.stop(true);
    if (instant || !shouldGlide(cy)) cy.viewport({ zoom, pan });
    else cy.animate({ zoom, pan }, { duration: GLIDE_MS, easing: 'ease-out-cubic' });
  }

  /** The nodes' box, the part of the screen clear of edge labels and toolbars, and the zoom that fits one in the other. */
  function frame(ids?: readonly string[]): { box: BoundingBox12; room: BoundingBox12; zoom: number } | null {
    const wanted = ids && new Set(ids);
    const nodes = cy.nodes().filter((node) => !wanted || wanted.has(node.id()));
    if (nodes.empty()) return null;
    cy.resize();
    const side = cy.width() * MARGINS.side;
    const room = { x1: side, y1: MARGINS.top, x2: cy.width() - side, y2: cy.height() - MARGINS.bottom - covered() };
    const box = restingBox(nodes);
    const zoom = Math.min((room.x2 - room.x1) / (box.x2 - box.x1), (room.y2 - room.y1) / (box.y2 - box.y1));
    return { box, room, zoom: clamp(zoom, MIN_ZOOM, MAX_FIT_ZOOM) };
  }

  function isInView({ x1, y1, x2, y2 }: BoundingBox12): boolean {
    const seen = cy.extent();
    return x1 >= seen.x1 && x2 <= seen.x2 && y1 >= seen.y1 && y2 <= seen.y2 - covered() / cy.zoom();
  }

  return {
    fit(ids, { instant } = {}) {
      const framed = frame(ids);
      if (!framed) return;
      const { box, room, zoom } = framed;
      const x = (room.x1 + room.x2 - zoom * (box.x1 + box.x2)) / 2;
      const y = (room.y1 + room.y2 - zoom * (box.y1 + box.y2)) / 2;
      moveTo(zoom, { x, y }, instant);
    },
    reveal(ids) {
      const [wanted, whole] = [frame(ids), frame()];
      if (!wanted || !whole || isInView(wanted.box)) return;
      const { box, room, zoom: fitting } = whole.zoom >= COMFORTABLE_ZOOM ? whole : wanted;
      const zoom = Math.min(cy.zoom(), fitting);
      const x = clamp(cy.pan().x, room.x1 - zoom * box.x1, room.x2 - zoom * box.x2);
      const y = clamp(cy.pan().y, room.y1 - zoom * box.y1, room.y2 - zoom * box.y2);
      moveTo(zoom, { x, y });
    },
    zoomBy(factor) {
      const zoom = clamp(cy.zoom() * factor, MIN_ZOOM, MAX_ZOOM);
      const about = (middle: number, pan: number): number => middle - ((middle - pan) * zoom) / cy.zoom();
      moveTo(zoom, { x: about(cy.width() / 2, cy.pan().x), y: about(cy.height() / 2, cy.pan().y) });
    },
    panBy: (offset) => void cy.panBy(offset),
    async photograph(scale) {
      const box = cy.elements().boundingBox();
      const blob = await cy.png({ output: 'blob-promise', full: true, scale: scale / devicePixelRatio });
      return { image: await createImageBitmap(blob), box };
    },
  };
}
