import { X } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { Button, IconButton } from '../../shared/button.tsx';
import { type Notice, setExplorer, useExplorer } from '../store.ts';

const SHOWN_FOR_MS = 7000;

const close = (): void => setExplorer({ notice: null });

function Toast({ notice: { message, action } }: { notice: Notice }): ReactNode {
  return (
    <div className="toast card">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long message scrolls, which needs the focus */}
      <p tabIndex={0}>{message}</p>
      {action && (
        <Button
          onClick={() => {
            close();
            action.run();
          }}
        >
          {action.label}
        </Button>
      )}
      <IconButton icon={X} label="Close message" onClick={close} />
    </div>
  );
}

export function Notices(): ReactNode {
  const notice = useExplorer(({ notice }) => notice);
  useEffect(() => {
    if (!notice || notice.important) return;
    const timer = setTimeout(close, SHOWN_FOR_MS);
    return () => clearTimeout(timer);
  }, [notice]);

  return (
    <div className="notices">
      <div role="status">{notice && !notice.important && <Toast notice={notice} />}</div>
      {notice?.important && (
        <div role="alert">
          <Toast notice={notice} />
        </div>
      )}
    </div>
  );
}
