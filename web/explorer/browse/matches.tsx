import { SearchX, SlidersHorizontal, X } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import type { PersonPage, TitlePage } from '../../../api/browse/schemas.ts';
import type { Node } from '../../../api/nodes/schemas.ts';
import { countOf } from '../../../core/format.ts';
import { Button } from '../../shared/button.tsx';
import { Dialog } from '../../shared/dialog.tsx';
import { EmptyState } from '../../shared/states.tsx';
import { type Pages, usePages } from '../client/use-pages.ts';
import { PagedRows } from '../rows/paged-rows.tsx';
import { Card } from './card.tsx';
import { DrawButton } from './draw-button.tsx';
import { Filters } from './filters.tsx';
import { Ideas } from './ideas.tsx';
import { addressOf, type Question, requestOf, showOf } from './question.ts';
import { SortMenu } from './sort-menu.tsx';
import { useNames } from './use-names.ts';
import { useNotes } from './use-notes.ts';
import { useQuestion } from './use-question.ts';
import { chipsOf } from './wording.ts';

const PAGE_SIZE = 36;

/** The card that was opened last, and how far down its list it was. */
let opened: { address: string; id: string; rank: number } | undefined;

/** Coming back from a card, reads on as far as that card and gives it the focus. */
function useWayBack(question: Question, pages: Pages<unknown>, shown: number): void {
  const [card, setCard] = useState(() => (opened?.address === addressOf(question) ? opened : undefined));
  useEffect(() => {
    if (!card || pages.isFetching) return;
    if (shown < card.rank && pages.hasNextPage && !pages.error) return void pages.readOn();
    document.querySelector<HTMLElement>(`[data-row="${card.id}"] a`)?.focus();
    opened = undefined;
    setCard(undefined);
  });
}

/** The titles or people that answer the question, under the controls that change it. */
export function Matches({ heading }: { heading: string }): ReactNode {
  const [question, ask] = useQuestion();
  const names = useNames(question);
  const [filtering, setFiltering] = useState(false);
  const request = requestOf({ limit: String(PAGE_SIZE), ...question });
  const pages = usePages<TitlePage | PersonPage>(request, {}, undefined, { keepPrevious: true });
  const nodes = (pages.data ?? []).flatMap<Node>(({ results }) => results);
  useWayBack(question, pages, nodes.length);

  const total = pages.data?.[0]?.total;
  const count = showOf(question) === 'people' ? countOf(total ?? 0, 'person', 'people') : countOf(total ?? 0, 'title');
  const chips = chipsOf(question, names);
  const noteOn = useNotes(question, nodes);

  return (
    <>
      {chips.length === 0 && showOf(question) === 'titles' && <Ideas />}
      {chips.length > 0 && (
        <ul className="chips plain-list" aria-label="Chosen filters">
          {chips.map(({ words, lifted }) => (
            <li key={words}>
              <Button className="chip browse-chip" aria-label={`Remove ${words}`} onClick={() => ask(lifted)}>
                {words} <X aria-hidden />
              </Button>
            </li>
          ))}
          <li>
            <Button variant="quiet" className="chip" onClick={() => ask({ show: question.show })}>
              Clear all
            </Button>
          </li>
        </ul>
      )}
      <div className="browse-bar">
        <p className="muted" role="status">
          {total !== undefined && count}
        </p>
        <Button className="browse-refine" icon={SlidersHorizontal} onClick={() => setFiltering(true)}>
          Filters
        </Button>
        <SortMenu nodes={nodes} />
        <DrawButton
          name={heading}
          nodes={pages.isPlaceholderData ? [] : nodes}
          total={pages.isPlaceholderData ? 0 : (total ?? 0)}
        />
      </div>
      <section className="stack" aria-label="Results" aria-busy={pages.isPlaceholderData}>
        <PagedRows
          pages={pages}
          className="browse-cards"
          rows={nodes.map((node, at) => (
            <Card
              key={node.id}
              node={node}
              rank={at + 1}
              note={noteOn(node)}
              onOpen={() => {
                opened = { address: addressOf(question), id: node.id, rank: at + 1 };
              }}
            />
          ))}
          empty={
            <EmptyState icon={SearchX} heading="Nothing matches">
              <p>Remove a filter to see more.</p>
            </EmptyState>
          }
        />
      </section>
      {filtering && (
        <Dialog heading="Filters" onClose={() => setFiltering(false)}>
          <Filters />
          <form method="dialog" className="browse-done">
            <Button type="submit" variant="primary">
              Show {count}
            </Button>
          </form>
        </Dialog>
      )}
    </>
  );
}
