import { createContext, type ReactNode, use } from 'react';
import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import { Button } from '../../shared/button.tsx';
import { useMeta } from '../client/queries.ts';
import './pictures.css';

/** True around whatever is on show because of a private list. The host of a picture could tell what the list holds. */
export const FromList = createContext(false);

/** A yes is kept in this browser, and a "not now" for as long as the page is open. */
type Agreement = { agreed: boolean; declined: boolean };

const useAgreement = create<Agreement>()(
  persist((): Agreement => ({ agreed: false, declined: false }), {
    name: 'moviesgraph.list-pictures',
    partialize: ({ agreed }) => ({ agreed }),
  }),
);

export function usePicturesAllowed(): boolean {
  const agreed = useAgreement(({ agreed }) => agreed);
  return !use(FromList) || agreed;
}

/** Asks the owner of a list, where there are pictures to hold back. */
export function PictureConsent(): ReactNode {
  const allowed = usePicturesAllowed();
  const hasPictures = useMeta()?.facts.some(({ type }) => type === 'image');
  const declined = useAgreement(({ declined }) => declined);
  if (allowed || declined || !hasPictures) return null;
  return (
    <div className="picture-consent card small">
      <p>Show pictures for your lists? They come from another site, which could then tell what is on them.</p>
      <div className="row">
        <Button onClick={() => useAgreement.setState({ agreed: true })}>Show pictures</Button>
        <Button variant="quiet" onClick={() => useAgreement.setState({ declined: true })}>
          Not now
        </Button>
      </div>
    </div>
  );
}
