import { X } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { Button, IconButton } from '../../shared/button.tsx';
import { cancelWork } from '../actions/attempt.ts';
import { type Notice, setExplorer, useExplorer, type Work } from '../store.ts';

const SHOWN_FOR_MS = 7000;
const SLOW_AFTER_MS = 1000;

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

/** Shows that something is under way and, once it is slow, offers to cancel it. */
function Progress({ doing }: { doing: string }): ReactNode {
  const cancellable = useExplorer(({ pending }) => pending.find(({ cancel }) => cancel));
  const [slow, setSlow] = useState<Work>();
  useEffect(() => {
    const timer = setTimeout(setSlow, SLOW_AFTER_MS, cancellable);
    return () => clearTimeout(timer);
  }, [cancellable]);
  return (
    <>
      <div className="progress" role="progressbar" aria-label={doing} />
      {slow && slow === cancellable && (
        <div className="toast card">
          <p>{slow.doing}…</p>
          <Button onClick={cancelWork}>Cancel</Button>
        </div>
      )}
    </>
  );
}

export function Notices(): ReactNode {
  const notice = useExplorer(({ notice }) => notice);
  const doing = useExplorer(({ pending }) => pending[0]?.doing);
  useEffect(() => {
    if (!notice || notice.important) return;
    const timer = setTimeout(close, SHOWN_FOR_MS);
    return () => clearTimeout(timer);
  }, [notice]);

  return (
    <div className="notices">
      <div role="status">
        {doing && <Progress doing={doing} />}
        {notice && !notice.important && <Toast notice={notice} />}
      </div>
      {notice?.important && (
        <div role="alert">
          <Toast notice={notice} />
        </div>
      )}
    </div>
  );
}
