import { type ReactNode, useEffect } from 'react';
import { useLocation } from 'wouter';
import { LoadBoundary } from '../shared/load-boundary.tsx';
import { cancelWork } from './actions/attempt.ts';
import { takeUpNewBuild } from './actions/restore.ts';
import { useNewBuild } from './client/use-new-build.ts';
import { ConnectionStory } from './connect/connection-story.tsx';
import { GraphContents } from './contents/graph-contents.tsx';
import { Welcome } from './home/welcome.tsx';
import { FromList } from './pictures/consent.tsx';
import { pageAt } from './saved/address.ts';
import { sceneName } from './scene/scene.ts';
import { Dialogs } from './shell/dialogs.tsx';
import { Footer } from './shell/footer.tsx';
import { Header } from './shell/header.tsx';
import { PAGES } from './shell/pages.tsx';
import { SidePanel } from './shell/side-panel.tsx';
import { useFocusRescue } from './shell/use-focus-rescue.ts';
import { useShortcuts } from './shortcuts/use-shortcuts.ts';
import { Notices } from './stage/notices.tsx';
import { Stage } from './stage/stage.tsx';
import { type Explorer, useExplorer, useScene } from './store.ts';
import { useTitle } from './widgets/use-title.ts';
import './shell/shell.css';
import './widgets/widgets.css';

function Rail(): ReactNode {
  const scene = useScene();
  const { subject } = scene;
  useTitle(sceneName(scene));
  return (
    <div className="rail">
      {subject.type === 'home' && <Welcome />}
      {subject.type === 'connection' && <ConnectionStory connection={subject} />}
      <GraphContents />
    </div>
  );
}

/** How much of a narrow screen the sheet under the canvas takes. Controls and lists need more than a name does. */
function sheetOf({ listShown, panel, selection, history }: Explorer): 'half' | 'peek' | 'none' {
  const { type } = history.present.subject;
  if (listShown || panel !== 'details' || type === 'connection') return 'half';
  return selection.length > 0 || type === 'home' ? 'peek' : 'none';
}

function ScenePage(): ReactNode {
  const listShown = useExplorer(({ listShown }) => listShown);
  const sheet = useExplorer(sheetOf);
  useFocusRescue();
  return (
    <main className={listShown ? 'scene-page' : 'scene-page list-away'} data-sheet={sheet}>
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
  const fromList = useExplorer(({ history }) => history.present.fromList) && !path;
  useShortcuts();
  useNewBuild(takeUpNewBuild);
  // A scene that was still on its way must not take the place of the page that the user went to since.
  useEffect(() => (path ? cancelWork() : undefined), [path]);
  return (
    <div className="explorer">
      <Header />
      <FromList value={fromList}>
        <LoadBoundary key={path}>
          <Page />
        </LoadBoundary>
        <Dialogs />
      </FromList>
      <Footer />
      <Notices />
    </div>
  );
}
