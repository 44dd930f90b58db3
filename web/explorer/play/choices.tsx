import type { UseQueryResult } from '@tanstack/react-query';
import { Undo2 } from 'lucide-react';
import { type FormEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import type { Node } from '../../../api/nodes/schemas.ts';
import { countOf } from '../../../core/format.ts';
import { Button } from '../../shared/button.tsx';
import { QueryView } from '../../shared/query-view.tsx';
import { creditOf, joinFacts, summaryOf } from '../nodes/describe.ts';
import { NodeName } from '../nodes/glyph.tsx';
import { NodeSummary } from '../rows/node-summary.tsx';
import type { Step } from '../rows/steps.ts';
import { useSearch } from '../search/use-search.ts';
import { mentions, TextFilter } from '../widgets/text-filter.tsx';
import { type Game, hereIn, trailOf } from './game.ts';
import type { Playing } from './use-game.ts';

/** The whole name first, so that "Alien" is not taken for "Aliens"; then what a search makes of a slip or a local title. */
function named(choices: Step[], text: string, found: Node[] = []): Step[] {
  const mentioned = choices.filter(({ node }) => mentions(node.name, text));
  const whole = mentioned.filter(({ node }) => mentions(text, node.name));
  const meant = found.flatMap(({ id }) => choices.filter(({ node }) => node.id === id));
  return [...new Set([...whole, ...mentioned, ...meant])];
}

function noteOn({ node, edge }: Step): string {
  if (node.type === 'title') return summaryOf(node);
  return joinFacts(creditOf(edge), node.degree > 1 ? countOf(node.degree - 1, 'other title') : 'No other title');
}

function excuse(game: Game, text: string): string {
  if (!text) return 'This is a dead end. Choose an earlier name in your route to go back.';
  const passed = trailOf(game).find(({ name }) => mentions(name, text));
  if (passed) return `${passed.name} is already on your route.`;
  return `“${text}” is not among the credits of ${hereIn(game).name}. The catalogue holds only a title's main cast and crew.`;
}

interface ChoicesProps {
  playing: Playing;
  query: UseQueryResult<Step[]>;
  choices: Step[] | undefined;
}

/** The next step, to be named or chosen. */
export function Choices({ playing: { game, take, goBackTo, error }, query, choices = [] }: ChoicesProps): ReactNode {
  const here = hereIn(game);
  const [typed, setTyped] = useState('');
  const text = typed.trim();
  const search = useSearch(text, here.type === 'person' ? 'title' : 'person');
  const matches = named(choices, text, search.isCurrent ? search.results : []);

  const form = useRef<HTMLFormElement>(null);
  const before = useRef(here.id);
  useEffect(() => {
    if (before.current === here.id) return;
    before.current = here.id;
    setTyped('');
    // The chosen row has gone. On a phone the box takes the focus only if it had it, as its keyboard hides the choices.
    const wantsBox = matchMedia('(pointer: fine)').matches || document.activeElement?.matches('input');
    form.current?.querySelector<HTMLElement>(wantsBox ? 'input' : 'h3')?.focus();
  }, [here.id]);

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    const step = text && (matches[0] ?? named(choices, text, await search.settled())[0]);
    // The player may have chosen a row while the search was under way.
    if (step && before.current === here.id) take(step);
  }

  return (
    <form ref={form} className="play-choices stack" onSubmit={submit}>
      <div className="play-prompt">
        <h3 tabIndex={-1}>
          {here.type === 'person' ? 'Which title of ' : 'Who from '}
          <NodeName node={here} />?
        </h3>
        {game.title && (
          <Button variant="quiet" icon={Undo2} onClick={() => goBackTo(game.at)}>
            Another title
          </Button>
        )}
      </div>
      <TextFilter label={here.type === 'person' ? 'Name a title' : 'Name a person'} value={typed} onChange={setTyped} />
      {error && (
        <p className="note bad small" role="alert">
          That move was not made. {error.message}
        </p>
      )}
      <QueryView query={query}>
        {() =>
          matches.length > 0 ? (
            <ul key={here.id} className="plain-list" aria-label="Choices">
              {matches.map((step) => (
                <li key={step.node.id} className="node-row" data-row={step.node.id}>
                  <button type="button" className="node-button" onClick={() => take(step)}>
                    <NodeSummary node={step.node}>{noteOn(step)}</NodeSummary>
                    {step.node.id === game.to.id && <span className="badge good">Goal</span>}
                  </button>
                </li>
              ))}
            </ul>
          ) : (
            <p className="muted small" role="status">
              {excuse(game, text)}
            </p>
          )
        }
      </QueryView>
    </form>
  );
}
