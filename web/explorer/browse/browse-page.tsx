import { type ReactNode, useEffect, useRef } from 'react';
import { Choice } from '../widgets/choice.tsx';
import { takeFocus } from '../widgets/take-focus.ts';
import { useTitle } from '../widgets/use-title.ts';
import { Centres } from './centres.tsx';
import { Filters } from './filters.tsx';
import { Matches } from './matches.tsx';
import { type Show, showOf, turnedTo } from './question.ts';
import { useNames } from './use-names.ts';
import { useQuestion } from './use-question.ts';
import { headingOf } from './wording.ts';
import './browse.css';

const TABS = { titles: 'Titles', people: 'People', centres: 'Most central' };

export default function BrowsePage(): ReactNode {
  const [question, ask] = useQuestion();
  const show = showOf(question);
  const heading = headingOf(question, useNames(question));
  useTitle(heading);

  // A new question is read from the top. The chip that asked it has gone, and would take the focus with it.
  const answer = useRef<HTMLDivElement>(null);
  useEffect(() => {
    answer.current?.scrollTo(0, 0);
    takeFocus(answer.current?.querySelector('h2') ?? null);
  }, [question]);

  return (
    <main className="browse">
      <div ref={answer} className="browse-answer stack">
        <Choice<Show>
          look="tabs"
          label="Browse"
          options={TABS}
          value={show}
          onChange={(next) => ask(turnedTo(next, question))}
        />
        <h2 tabIndex={-1}>{heading}</h2>
        {show === 'centres' ? <Centres heading={heading} /> : <Matches key={show} heading={heading} />}
      </div>
      {show !== 'centres' && (
        <section key={show} className="browse-side" aria-label="Filters">
          <Filters />
        </section>
      )}
    </main>
  );
}
