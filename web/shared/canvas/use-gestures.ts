import type { Core, EventObject, NodeSingular, Position } from 'cytoscape';
import { useEffect, useEffectEvent } from 'react';
import { settle } from './use-glide.ts';

export interface Gestures {
  /** `null` is the background. */
  onTap?: (id: string | null) => void;
  onDoubleTap?: (id: string) => void;
  onHover?: (id: string | null) => void;
  onZoom?: (zoom: number) => void;
  /** Giving this lets nodes be dragged. */
  onMove?: (positions: Map<string, Position>) => void;
  /** Giving this lets nodes be selected: by a tap, a shift-click or a shift-drag. */
  onSelect?: (ids: string[]) => void;
  selectedIds?: readonly string[];
}

/** Cytoscape reports a gesture once for each node in it. */
function oncePerGesture(report: () => void): () => void {
  let pending = false;
  return () => {
    if (pending) return;
    pending = true;
    queueMicrotask(() => {
      pending = false;
      report();
    });
  };
}

function bind(cy: Core, current: () => Gestures): void {
  const selectedNow = (): string[] => cy.nodes(':selected').map((node) => node.id());
  const dropped = new Map<string, Position>();
  const reportMove = oncePerGesture(() => {
    current().onMove?.(new Map(dropped));
    dropped.clear();
  });
  const hover = (id: string | null): void => {
    cy.container()?.style.setProperty('cursor', id ? 'pointer' : '');
    current().onHover?.(id);
  };

  cy.on('tap', ({ target }) => current().onTap?.(target !== cy && target.isNode() ? target.id() : null));
  cy.on('dbltap', 'node', ({ target }) => current().onDoubleTap?.(target.id()));
  cy.on('mouseover', 'node', ({ target }) => hover(target.id()));
  cy.on('mouseout', () => hover(null));
  cy.on('zoom', () => current().onZoom?.(cy.zoom()));
  cy.on('dragfree', 'node', ({ target }: EventObject & { target: NodeSingular }) => {
    settle(target);
    dropped.set(target.id(), { ...target.position() });
    reportMove();
  });
  cy.on(
    'select unselect',
    oncePerGesture(() => {
      const [ids, known] = [selectedNow(), new Set(current().selectedIds)];
      if (ids.length !== known.size || ids.some((id) => !known.has(id))) current().onSelect?.(ids);
    }),
  );
}

/** Binds once for each Cytoscape instance, and always calls the latest handlers. */
export function useGestures(cy: Core | null, gestures: Gestures): void {
  const current = useEffectEvent(() => gestures);
  useEffect(() => {
    if (!cy) return;
    bind(cy, current);
    return () => void cy.off('tap dbltap mouseover mouseout zoom dragfree select unselect');
  }, [cy]);

  const { selectedIds } = gestures;
  useEffect(() => {
    if (!cy || cy.destroyed() || !selectedIds) return;
    const wanted = new Set(selectedIds);
    cy.nodes(':selected')
      .filter((node) => !wanted.has(node.id()))
      .unselect();
    for (const id of wanted) cy.getElementById(id).select();
  }, [cy, selectedIds]);
}
