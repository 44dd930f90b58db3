import { Bookmark, Keyboard, Share, SlidersHorizontal } from 'lucide-react';
import type { MouseEvent, ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import type { Node } from '../../../api/nodes/schemas.ts';
import { Button, IconButton } from '../../shared/button.tsx';
import { ThemeToggle } from '../../shared/theme-toggle.tsx';
import { Wordmark } from '../../shared/wordmark.tsx';
import { addNodes } from '../actions/grow.ts';
import { openHome, openNode } from '../actions/open.ts';
import { togglePanel } from '../actions/select.ts';
import { useListsServed } from '../marks/use-marks.ts';
import { type PagePath, pageAt } from '../saved/address.ts';
import { NodePicker } from '../search/node-picker.tsx';
import { GO, SEARCH_ID } from '../shortcuts/commands.ts';
import { useExplorer } from '../store.ts';
import { isPlainClick } from '../widgets/plain-click.ts';
import './header.css';

function goHome(event: MouseEvent): void {
  if (!isPlainClick(event)) return;
  event.preventDefault();
  void openHome();
}

function openResult({ id }: Node): void {
  // Leaving the box puts a phone's keyboard away, and lets the focus follow to what was opened.
  document.getElementById(SEARCH_ID)?.blur();
  void openNode(id);
}

function SceneTools(): ReactNode {
  const panel = useExplorer(({ panel }) => panel);
  const listsServed = useListsServed();
  return (
    <>
      <Button variant="quiet" icon={SlidersHorizontal} aria-expanded={panel === 'filters'} onClick={GO.filters.run}>
        <span>Filters</span>
      </Button>
      {listsServed && (
        <Button variant="quiet" icon={Bookmark} aria-expanded={panel === 'lists'} onClick={() => togglePanel('lists')}>
          <span>Lists</span>
        </Button>
      )}
      <Button variant="quiet" icon={Share} onClick={GO.share.run}>
        <span>Share</span>
      </Button>
    </>
  );
}

export function Header(): ReactNode {
  const page = pageAt(useLocation()[0]);
  const link = (path: PagePath, name: string): ReactNode => (
    <Link className="button quiet" href={path} aria-current={page === path ? 'page' : undefined}>
      {name}
    </Link>
  );
  return (
    <header className="header">
      <h1>
        <a href="/" onClick={goHome}>
          <Wordmark />
        </a>
      </h1>
      <nav className="header-pages" aria-label="Pages">
        {link('/browse', 'Browse')}
        <Button variant="quiet" onClick={GO.connect.run}>
          Connect
        </Button>
        {link('/play', 'Play')}
      </nav>
      <search>
        <NodePicker
          id={SEARCH_ID}
          label="Search"
          placeholder="A film, a series, a person…"
          onPick={openResult}
          onAdd={page ? undefined : (node) => addNodes([node])}
        >
          <kbd className="wide-only">/</kbd>
        </NodePicker>
      </search>
      <nav className="header-tools" aria-label="Tools">
        {!page && <SceneTools />}
        <ThemeToggle />
        {!page && (
          <IconButton icon={Keyboard} label={GO.shortcuts.label} className="wide-only" onClick={GO.shortcuts.run} />
        )}
      </nav>
    </header>
  );
}
