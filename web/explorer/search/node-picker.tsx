import { Search } from 'lucide-react';
import { type ComponentProps, type KeyboardEvent, type ReactNode, useId, useState } from 'react';
import type { Node } from '../../../api/nodes/schemas.ts';
import { Results } from './results.tsx';
import { useSearch } from './use-search.ts';
import './search.css';

interface NodePickerProps extends Pick<ComponentProps<'input'>, 'id' | 'placeholder' | 'children'> {
  label: string;
  /** Its name fills the box while nothing is being typed. */
  chosen?: Node;
  /** Finds only titles, or only people. */
  only?: Node['type'];
  onPick: (node: Node) => void;
  onAdd?: (node: Node) => void;
}

const MAX_QUERY_LENGTH = 1000;

/** A combobox that finds titles and people as you type. */
export function NodePicker({ label, chosen, only, onPick, onAdd, children, ...input }: NodePickerProps): ReactNode {
  const [typed, setTyped] = useState<string | null>(null);
  const [focused, setFocused] = useState(false);
  const [cursor, setCursor] = useState(0);
  const listId = useId();
  const text = typed?.trim() ?? '';
  const search = useSearch(text, only);
  const results = (focused && search.results) || [];
  const active = Math.min(cursor, results.length - 1);

  function pick(node: Node): void {
    setTyped(null);
    onPick(node);
  }

  async function submit(adding: boolean): Promise<void> {
    // Enter straight after typing means the best match for the whole text, not for the part answered so far.
    const node = (search.isCurrent && results[active]) || (await search.settled())[0];
    if (node) (adding && onAdd ? onAdd : pick)(node);
  }

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.nativeEvent.isComposing) return;
    if (event.key === 'Escape' && !typed) event.currentTarget.blur();
    if (step && results.length > 0) setCursor((active + step + results.length) % results.length);
    else if (event.key === 'Enter' && text) void submit(event.shiftKey);
    else if (event.key === 'Escape' && typed) setTyped(null);
    else return;
    event.preventDefault();
  }

  return (
    <div className="picker">
      <Search aria-hidden />
      <input
        {...input}
        className="input"
        type="text"
        role="combobox"
        aria-label={label}
        aria-autocomplete="list"
        aria-expanded={results.length > 0}
        aria-controls={results.length > 0 ? listId : undefined}
        aria-activedescendant={results.length > 0 ? `${listId}-${active}` : undefined}
        autoComplete="off"
        spellCheck={false}
        enterKeyHint="search"
        maxLength={MAX_QUERY_LENGTH}
        value={typed ?? chosen?.name ?? ''}
        onChange={({ target }) => {
          setTyped(target.value);
          setCursor(0);
        }}
        onFocus={({ target }) => {
          setFocused(true);
          target.select();
        }}
        onBlur={() => {
          setFocused(false);
          // Text that was never picked must not pass for the chosen node.
          if (chosen) setTyped(null);
        }}
        onKeyDown={onKeyDown}
      />
      {children}
      {focused && text && (
        <Results id={listId} text={text} search={search} active={active} onPick={pick} onAdd={onAdd} />
      )}
    </div>
  );
}
