import type { ReactNode } from 'react';
import { ConnectionStory } from './connect/connection-story.tsx';
import { GraphContents } from './contents/graph-contents.tsx';
import { Welcome } from './home/welcome.tsx';
import { Dialogs } from './shell/dialogs.tsx';
import { Footer } from './shell/footer.tsx';
import { Header } from './shell/header.tsx';
import { SidePanel } from './shell/side-panel.tsx';
import { usePageTitle } from './shell/use-page-title.ts';
import { useShortcuts } from './shortcuts/use-shortcuts.ts';
import { Stage } from './stage/stage.tsx';
import { useExplorer } from './store.ts';
import './shell/shell.css';
import './widgets/widgets.css';

function Rail(): ReactNode {
  const subject = useExplorer(({ history }) => history.present.subject);
  usePageTitle();
  return (
    <div className="rail">
      {subject.type === 'home' && <Welcome />}
      {subject.type === 'connection' && <ConnectionStory connection={subject} />}
      <GraphContents />
    </div>
  );
}

export function App(): ReactNode {
  const listShown = useExplorer(({ listShown }) => listShown);
  useShortcuts();
  return (
    <div className="explorer">
      <Header />
      <main className={listShown ? '' : 'list-away'}>
        <Stage />
        <div className="sides">
          <SidePanel />
          <Rail />
        </div>
      </main>
      <Footer />
      <Dialogs />
    </div>
  );
}
