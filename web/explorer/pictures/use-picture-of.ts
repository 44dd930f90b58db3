import { useCallback } from 'react';
import type { Node } from '../../../api/nodes/schemas.ts';
import { useMeta } from '../client/queries.ts';
import { usePicturesAllowed } from './consent.tsx';
import { webAddress } from './web-address.ts';

/** The address of a node's first image fact. Null without one, or if it may not be fetched. */
export type PictureOf = (node: Node) => string | null;

export function usePictureOf(): PictureOf {
  const facts = useMeta()?.facts;
  const allowed = usePicturesAllowed();
  return useCallback(
    (node) => {
      const images = allowed ? facts?.filter((fact) => fact.type === 'image' && fact.node === node.type) : [];
      return images?.map(({ name }) => webAddress(node.facts[name])).find(Boolean)?.href ?? null;
    },
    [facts, allowed],
  );
}
