import { type ReactNode, useEffect, useId, useState } from 'react';
import type { Node } from '../../../api/nodes/schemas.ts';
import { openConnection } from '../actions/connect.ts';
import { connectionOf } from '../scene/scene.ts';
import { NodePicker } from '../search/node-picker.tsx';
import { currentScene, getExplorer, setExplorer } from '../store.ts';

const firstSelected = (): Node | undefined => currentScene().nodes.get(getExplorer().selection[0] ?? '')?.node;

/** Asks for the two ends, starting from the selected node, and searches as soon as it has both. */
export function ConnectForm(): ReactNode {
  const [ends, setEnds] = useState<{ from?: Node; to?: Node }>({ from: firstSelected() });
  const id = useId();
  const awaited = ends.from ? 'to' : 'from';
  useEffect(() => {
    // The dialog opens after this effect, and would take the focus for its first button.
    queueMicrotask(() => document.getElementById(id + awaited)?.focus());
  }, [id, awaited]);

  function pick(end: 'from' | 'to', node: Node): void {
    const { from, to } = end === 'from' ? { ...ends, from: node } : { ...ends, to: node };
    setEnds({ from, to });
    if (!from || !to) return;
    setExplorer({ dialog: null });
    void openConnection(connectionOf(from.id, to.id));
  }

  return (
    <div className="pair-form stack">
      <p className="muted">Pick any two people or titles, and see every shortest way from one to the other.</p>
      <NodePicker
        id={`${id}from`}
        label="From"
        placeholder="From…"
        chosen={ends.from}
        onPick={(node) => pick('from', node)}
      />
      <NodePicker id={`${id}to`} label="To" placeholder="To…" chosen={ends.to} onPick={(node) => pick('to', node)} />
    </div>
  );
}
