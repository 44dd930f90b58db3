import type { ReactNode } from 'react';
import { Dialog } from '../../shared/dialog.tsx';
import { ConnectForm } from '../connect/connect-form.tsx';
import { ShareSheet } from '../share/share-sheet.tsx';
import { ShortcutsSheet } from '../shortcuts/shortcuts-sheet.tsx';
import { type DialogName, setExplorer, useExplorer } from '../store.ts';

function DemoSheet(): ReactNode {
  return (
    <>
      <p>The demo holds about 250 well-known titles, and no ratings. For all of IMDb, stop MoviesGraph and run:</p>
      <pre>npm start -- --source imdb</pre>
      <p>Or, where it is installed as a package:</p>
      <pre>moviesgraph start --source imdb</pre>
      <p className="muted small">
        This downloads more than a gigabyte and takes a few minutes. IMDb allows its data for personal, non-commercial
        use.
      </p>
    </>
  );
}

const DIALOGS: Record<DialogName, { heading: string; Body: () => ReactNode }> = {
  connect: { heading: 'How are they connected?', Body: ConnectForm },
  share: { heading: 'Share this scene', Body: ShareSheet },
  shortcuts: { heading: 'Keyboard shortcuts', Body: ShortcutsSheet },
  demo: { heading: 'Load everything', Body: DemoSheet },
};

export function Dialogs(): ReactNode {
  const name = useExplorer(({ dialog }) => dialog);
  if (!name) return null;
  const { heading, Body } = DIALOGS[name];
  return (
    <Dialog key={name} heading={heading} onClose={() => setExplorer({ dialog: null })}>
      <Body />
    </Dialog>
  );
}
