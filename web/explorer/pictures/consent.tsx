import { createContext, type ReactNode, use, useState } from 'react';
import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import { Button } from '../../shared/button.tsx';
import { useMeta } from '../client/queries.ts';
import './pictures.css';

/** True around whatever is on show because of a private list. The host of a picture could tell what the list holds. */
export const FromList = createContext(false);

const useAgreement = create<{ agreed: boolean }>()(
  persist((): { agreed: boolean } => ({ agreed: false }), { name: 'moviesgraph.list-pictures' }),
);

export function usePicturesAllowed(): boolean {
  const agreed = useAgreement((state) => state.agreed);
  return !use(FromList) || agreed;
}

/** Asks the owner of a list, where there are pictures to hold back. A yes is kept in this browser. */
export function PictureConsent(): ReactNode {
  const allowed = usePicturesAllowed();
  const hasPictures = useMeta()?.facts.some(({ type }) => type === 'image');
  const [declined, setDeclined] = useState(false);
  if (allowed || declined || !hasPictures) return null;
  return (
    <div className="picture-consent card small">
      <p>Show pictures for your lists? They come from another site, which could then tell what is on them.</p>
      <div className="row">
        <Button onClick={() => useAgreement.setState({ agreed: true })}>Show pictures</Button>
        <Button variant="quiet" onClick={() => setDeclined(true)}>
          Not now
        </Button>
      </div>
    </div>
  );
}
