import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { LoadBoundary } from '../shared/load-boundary.tsx';
import { ConnectionStory } from './connect/connection-story.tsx';
import { GraphContents } from './contents/graph-contents.tsx';
import { Welcome } from './home/welcome.tsx';
import { pageAt } from './saved/address.ts';
import { Dialogs } from './shell/dialogs.tsx';
import { Footer } from './shell/footer.tsx';
import { Header } from './shell/header.tsx';
import { PAGES } from './shell/pages.tsx';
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

function ScenePage(): ReactNode {
  const listShown = useExplorer(({ listShown }) => listShown);
  return (
    <main className={listShown ? 'scene-page' : 'scene-page list-away'}>
      <Stage />
      <div className="sides">
        <SidePanel />
        <Rail />
      </div>
    </main>
  );
}

export function App(): ReactNode {
  const path = pageAt(useLocation()[0]);
  const Page = (path && PAGES[path]) ?? ScenePage;
  useShortcuts();
  return (
    <div className="explorer">
      <Header />
      <LoadBoundary key={path}>
        <Page />
      </LoadBoundary>
      <Footer />
      <Dialogs />
    </div>
  );
}
