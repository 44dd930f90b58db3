import type { ReactNode } from 'react';
import type { DictionaryEntry } from '../../../console/dictionary/schemas.ts';

export type Layer = DictionaryEntry['layer'];

/** What readers can query comes first. */
export const LAYERS: { layer: Layer; heading: string; about: string }[] = [
  { layer: 'gold', heading: 'Gold', about: 'The marts in the schema imdb, which the API and BI tools read.' },
  {
    layer: 'draft',
    heading: 'Drafts',
    about: 'Your own work in the schema sandbox. BI tools see it; the API does not.',
  },
  { layer: 'silver', heading: 'Silver', about: 'Filtered, joined and reconciled on the way to gold.' },
  { layer: 'bronze', heading: 'Bronze', about: 'Each source with its declared types, and no joins.' },
  { layer: 'source', heading: 'Sources', about: 'The files, as they are loaded into the schema staging.' },
];

/** In the order of LAYERS, with the marts that only the API sees after the others. */
export function sortForReaders(entries: DictionaryEntry[]): DictionaryEntry[] {
  const place = ({ layer }: DictionaryEntry): number => LAYERS.findIndex((other) => other.layer === layer);
  return entries.toSorted((a, b) => place(a) - place(b) || +a.internal - +b.internal || a.name.localeCompare(b.name));
}

export function LayerBadge({ layer }: { layer: Layer }): ReactNode {
  return (
    <span className="badge layer-badge" data-layer={layer}>
      {layer}
    </span>
  );
}
