import { Bookmark, Keyboard, Route, Share, SlidersHorizontal } from 'lucide-react';
import type { MouseEvent, ReactNode } from 'react';
import type { Node } from '../../../api/nodes/schemas.ts';
import { Button, IconButton } from '../../shared/button.tsx';
import { ThemeToggle } from '../../shared/theme-toggle.tsx';
import { Wordmark } from '../../shared/wordmark.tsx';
import { addNodes } from '../actions/grow.ts';
import { openHome, openNode } from '../actions/open.ts';
import { togglePanel } from '../actions/select.ts';
import { useListsServed } from '../marks/use-marks.ts';
import { NodePicker } from '../search/node-picker.tsx';
import { GO, SEARCH_ID } from '../shortcuts/commands.ts';
import { useExplorer } from '../store.ts';

function goHome(event: MouseEvent): void {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  void openHome();
}

function openResult({ id }: Node): void {
  // Leaving the box puts a phone's keyboard away, and lets the shortcuts act on what was opened.
  document.getElementById(SEARCH_ID)?.blur();
  void openNode(id);
}

export function Header(): ReactNode {
  const panel = useExplorer(({ panel }) => panel);
  const listsServed = useListsServed();
  return (
    <header className="header">
      <h1>
        <a href="/" onClick={goHome}>
          <Wordmark />
        </a>
      </h1>
      <search>
        <NodePicker
          id={SEARCH_ID}
          label="Search"
          placeholder="A film, a series, a person…"
          onPick={openResult}
          onAdd={(node) => addNodes([node])}
        >
          <kbd className="wide-only">/</kbd>
        </NodePicker>
      </search>
      <nav aria-label="Tools">
        <Button variant="quiet" icon={Route} onClick={GO.connect.run}>
          <span>Connect</span>
        </Button>
        <Button variant="quiet" icon={SlidersHorizontal} aria-expanded={panel === 'filters'} onClick={GO.filters.run}>
          <span>Filters</span>
        </Button>
        {listsServed && (
          <Button
            variant="quiet"
            icon={Bookmark}
            aria-expanded={panel === 'lists'}
            onClick={() => togglePanel('lists')}
          >
            <span>Lists</span>
          </Button>
        )}
        <Button variant="quiet" icon={Share} onClick={GO.share.run}>
          <span>Share</span>
        </Button>
        <ThemeToggle />
        <IconButton icon={Keyboard} label={GO.shortcuts.label} className="wide-only" onClick={GO.shortcuts.run} />
      </nav>
    </header>
  );
}
