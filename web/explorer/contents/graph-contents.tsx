import { type CSSProperties, memo, type ReactNode, useDeferredValue, useMemo, useState } from 'react';
import { countOf } from '../../../core/format.ts';
import { useMarks } from '../marks/use-marks.ts';
import { fameOf } from '../nodes/shape.ts';
import { FromList } from '../pictures/consent.tsx';
import type { Shown, View } from '../scene/view.ts';
import { setExplorer, useScene, useView } from '../store.ts';
import { Choice } from '../widgets/choice.tsx';
import { mentions, TextFilter } from '../widgets/text-filter.tsx';
import { census } from './census.ts';
import { ContentsRow } from './contents-row.tsx';
import { Dismissed } from './dismissed.tsx';
import { noteOn } from './note.ts';
import './contents.css';

const byName = new Intl.Collator('en', { numeric: true });
const yearOf = ({ node }: Shown): number => (node.type === 'title' ? node.year : node.birthYear) ?? Number.MAX_VALUE;

const ORDERS = {
  added: () => 0,
  name: (a, b) => byName.compare(a.node.name, b.node.name),
  year: (a, b) => yearOf(a) - yearOf(b),
  fame: (a, b) => fameOf(b.node) - fameOf(a.node),
} satisfies Record<string, (a: Shown, b: Shown) => number>;
type Order = keyof typeof ORDERS;

const ORDER_NAMES = { added: 'Added', name: 'Name', year: 'Year', fame: 'Fame' };
const GROUPS = { title: 'Titles', person: 'People' };

const BATCH = 50;

/** The browser skips batches that are out of view. It checks each on every frame, so single rows would cost too much. */
const inBatches = (rows: Shown[]): Shown[][] =>
  Array.from({ length: Math.ceil(rows.length / BATCH) }, (_, index) => rows.slice(index * BATCH, (index + 1) * BATCH));

const Groups = memo(({ view, order, typed }: { view: View; order: Order; typed: string }): ReactNode => {
  const marks = useMarks();
  const rows = useMemo(
    () => [...view.nodes.values()].filter(({ node }) => mentions(node.name, typed)).sort(ORDERS[order]),
    [view, order, typed],
  );
  if (rows.length === 0 && typed) return <p className="muted small">Nothing here is called “{typed}”.</p>;
  // The group of the node that the scene began with comes first.
  const [first] = view.nodes.values();
  const groups = first?.node.type === 'person' ? Object.entries(GROUPS).reverse() : Object.entries(GROUPS);
  return groups.map(([type, heading]) => {
    const group = rows.filter(({ node }) => node.type === type);
    return (
      group.length > 0 && (
        <div key={type}>
          <h3 className="eyebrow">{heading}</h3>
          {inBatches(group).map((batch, index) => (
            <ul key={index} className="plain-list" style={{ '--rows': batch.length } as CSSProperties}>
              {batch.map((shown) => (
                <ContentsRow
                  key={shown.node.id}
                  node={shown.node}
                  note={noteOn(shown)}
                  hidden={shown.hidden}
                  canExpand={shown.canExpand}
                  pinned={shown.pinned}
                  marked={marks.has(shown.node.id)}
                />
              ))}
            </ul>
          ))}
        </div>
      )
    );
  });
});

/** All that the canvas shows, as a list. It renders after the canvas, so that a long one holds nothing up. */
export function GraphContents(): ReactNode {
  const view = useDeferredValue(useView());
  const [order, setOrder] = useState<Order>('added');
  const { subject, peopleOnly, fromList } = useScene();
  // A list's rows outlast its scene by a moment, and must not fetch their pictures in it.
  const rowsFromList = useDeferredValue(fromList);
  // The narrowing ends with the scene that it was typed for.
  const [narrowing, setNarrowing] = useState({ subject, typed: '' });
  if (narrowing.subject !== subject) setNarrowing({ subject, typed: '' });
  const { typed } = narrowing;
  return (
    <section className="contents stack" aria-label="Graph contents" onFocus={() => setExplorer({ listShown: true })}>
      <div>
        <h2>Graph contents</h2>
        <p className="muted small" aria-live="polite">
          {census(view)}, {countOf(view.lines.length, peopleOnly ? 'link' : 'credit')}
        </p>
      </div>
      <TextFilter label="Narrow this list" value={typed} onChange={(typed) => setNarrowing({ subject, typed })} />
      <Choice label="Sort" options={ORDER_NAMES} value={order} onChange={setOrder} />
      <FromList value={rowsFromList}>
        <Groups view={view} order={order} typed={useDeferredValue(typed)} />
      </FromList>
      <Dismissed nodes={view.dismissed} />
    </section>
  );
}
