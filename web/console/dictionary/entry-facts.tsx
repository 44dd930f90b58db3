import type { ReactNode } from 'react';
import type { DictionaryEntry } from '../../../console/dictionary/schemas.ts';
import { countOf } from '../../../core/format.ts';
import { RelativeTime } from '../time.tsx';

export function rowsOf({ rowCount, builtAt }: DictionaryEntry): string {
  if (rowCount !== null) return countOf(rowCount, 'row');
  return builtAt ? 'a view' : 'no rows yet';
}

export function Freshness({ entry: { builtAt, layer } }: { entry: DictionaryEntry }): ReactNode {
  const verb = layer === 'source' ? 'loaded' : 'built';
  if (!builtAt) return `not ${verb}`;
  return (
    <>
      {verb} <RelativeTime time={builtAt} />
    </>
  );
}
