import { useInfiniteQuery, useMutation } from '@tanstack/react-query';
import { Check, X } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import type { Title } from '../../../api/nodes/schemas.ts';
import { countOf, inWords } from '../../../core/format.ts';
import type { Choice, ListSummary, ReviewRow, ReviewRows } from '../../../lists/schemas.ts';
import { Button } from '../button.tsx';
import { fetchJson } from '../fetch-json.ts';
import { QueryView } from '../query-view.tsx';
import { pathOfList, refreshLists } from './list-queries.ts';
import './lists.css';

const PARTS = {
  unmatched: (count: number) => countOf(count, 'unmatched row'),
  inexact: (count: number) => countOf(count, 'inexact match', 'inexact matches'),
  chosen: (count: number) => `${countOf(count, 'match', 'matches')} that you chose`,
};
type Part = keyof typeof PARTS;

const ROWS_A_PAGE = 25;

const withYear = ({ id, name, year }: Pick<ReviewRow, 'id' | 'name' | 'year'>): string =>
  `${name ?? id}${year ? ` (${year})` : ''}`;

/** With enough about the title to tell it from a namesake of the same year. */
function TitleLine({ title, children }: { title: Title; children: ReactNode }): ReactNode {
  const { id, kind, genres, runtimeMinutes, votes } = title;
  const facts = [
    inWords(kind),
    genres.join(', '),
    runtimeMinutes && `${runtimeMinutes} min`,
    votes && countOf(votes, 'vote'),
  ];
  return (
    <div className="review-title">
      <span>
        <a href={`https://www.imdb.com/title/${id}/`} target="_blank" rel="noreferrer" title="See on IMDb">
          {withYear(title)}
        </a>{' '}
        <span className="muted">{facts.filter(Boolean).join(' · ')}</span>
      </span>
      {children}
    </div>
  );
}

function Row({ row, settle }: { row: ReviewRow; settle: (title: Title | null) => void }): ReactNode {
  const { node, candidates, chosen } = row;
  const refuse = (
    <Button
      icon={X}
      aria-label={`Refuse ${node ? 'the match' : 'all candidates'} for ${withYear(row)}`}
      onClick={() => settle(null)}
    >
      {node || candidates.length === 1 ? 'Refuse' : 'Refuse all'}
    </Button>
  );
  const choose = (title: Title, verb: string): ReactNode => (
    <Button icon={Check} aria-label={`${verb} ${withYear(title)}, ${title.id}`} onClick={() => settle(title)}>
      {verb}
    </Button>
  );
  return (
    <li className="review-row">
      <p>
        <b>{withYear(row)}</b> {row.verdict} <span className="muted review-line">line {row.line}</span>
      </p>
      {node ? (
        <TitleLine title={node}>
          {!chosen && choose(node, 'Keep')}
          {refuse}
        </TitleLine>
      ) : (
        candidates.map((title) => (
          <TitleLine key={title.id} title={title}>
            {choose(title, 'Choose')}
          </TitleLine>
        ))
      )}
      {!node && !chosen && candidates.length > 0 && refuse}
    </li>
  );
}

type Settle = (row: ReviewRow, title: Title | null) => void;

function Rows({ path, settle }: { path: string; settle: Settle }): ReactNode {
  const pages = useInfiniteQuery({
    queryKey: ['lists', path],
    queryFn: ({ pageParam }) => fetchJson<ReviewRows>(path, { query: { limit: ROWS_A_PAGE, cursor: pageParam } }),
    initialPageParam: '',
    getNextPageParam: ({ nextCursor }) => nextCursor,
    select: ({ pages }) => pages.flatMap(({ rows }) => rows),
  });
  return (
    <QueryView query={pages}>
      {(rows) => (
        <>
          <ul className="plain-list">
            {rows.map((row) => (
              <Row key={row.line} row={row} settle={(title) => settle(row, title)} />
            ))}
          </ul>
          {pages.hasNextPage && <Button onClick={() => pages.fetchNextPage()}>Show more</Button>}
        </>
      )}
    </QueryView>
  );
}

function Section({ heading, isOpen, children }: { heading: string; isOpen: boolean; children: ReactNode }): ReactNode {
  const [open, setOpen] = useState(isOpen);
  return (
    <details open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{heading}</summary>
      {open && children}
    </details>
  );
}

/** The rows of a list that a person should look at, each settled in one click. */
export function Review({ api, list, isOpen = false }: { api: string; list: ListSummary; isOpen?: boolean }): ReactNode {
  const area = useRef<HTMLDivElement>(null);
  const path = pathOfList(api, list);
  const settling = useMutation({
    mutationFn: ([{ id, name, year, kind }, title]: Parameters<Settle>) => {
      const json: Choice = { row: { id, name, year, kind }, title: title?.id ?? null };
      return fetchJson(`${path}/choices`, { method: 'PUT', json });
    },
    onSettled: refreshLists,
  });
  const settle: Settle = (row, title) => {
    // The row is about to leave, so the focus moves to the next one, or else stays near.
    const leaving = document.activeElement?.closest('.review-row');
    const next = leaving?.nextElementSibling?.querySelector('button') ?? area.current;
    next?.focus({ preventScroll: true });
    settling.mutate([row, title]);
  };
  const [row, title] = (settling.isSuccess && settling.variables) || [];
  return (
    <div ref={area} className="list-review" tabIndex={-1}>
      {(Object.keys(PARTS) as Part[]).map(
        (part) =>
          list[part] > 0 && (
            <Section key={part} heading={PARTS[part](list[part])} isOpen={isOpen && part !== 'chosen'}>
              <Rows path={`${path}/${part}`} settle={settle} />
            </Section>
          ),
      )}
      {settling.error && (
        <p role="alert" className="note bad">
          {settling.error.message}
        </p>
      )}
      <p aria-live="polite" className="visually-hidden">
        {row && `${withYear(row)} is now ${title ? withYear(title) : 'unmatched'}.`}
      </p>
    </div>
  );
}
