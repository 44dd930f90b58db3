import { X } from 'lucide-react';
import { type ReactNode, useEffect, useId, useRef } from 'react';
import { IconButton } from './button.tsx';

interface DialogProps {
  heading: string;
  onClose: () => void;
  children: ReactNode;
}

/** A modal that is open for as long as it is rendered. The browser traps focus and handles Escape. */
export function Dialog({ heading, onClose, children }: DialogProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const headingId = useId();
  useEffect(() => {
    if (!dialog.current?.open) dialog.current?.showModal();
  }, []);

  return (
    <dialog ref={dialog} className="dialog card" aria-labelledby={headingId} closedby="any" onClose={onClose}>
      <div className="stack">
        <div className="dialog-heading">
          <h2 id={headingId}>{heading}</h2>
          <IconButton icon={X} label="Close" onClick={() => dialog.current?.close()} />
        </div>
        {children}
      </div>
    </dialog>
  );
}
