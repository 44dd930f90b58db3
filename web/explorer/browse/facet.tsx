import { type CSSProperties, type ReactNode, useState } from 'react';
import { formatCount } from '../../../core/format.ts';
import { mentions, TextFilter } from '../widgets/text-filter.tsx';
import type { Question } from './question.ts';
import { useQuestion } from './use-question.ts';

export interface FacetValue {
  name: string;
  /** How many would match with this value alone chosen. People are not counted by their titles' values. */
  count?: number;
  isChosen: boolean;
  /** What choosing it, or letting it go, changes. */
  change: Question;
}

interface FacetProps {
  legend: string;
  values: FacetValue[];
  /** How many to show until all are asked for. */
  few?: number;
  children?: ReactNode;
}

const MANY = 30;

/** The values of one filter, each with its count. */
export function Facet({ legend, values, few = 6, children }: FacetProps): ReactNode {
  const [question, ask] = useQuestion();
  const [showsAll, setShowsAll] = useState(false);
  const [typed, setTyped] = useState('');
  if (values.length === 0 && !children) return null;

  const isCut = values.length > few + 1;
  const narrows = showsAll && values.length > MANY;
  const shown = values.filter(({ name, isChosen }, at) =>
    narrows ? mentions(name, typed) : showsAll || !isCut || isChosen || at < few,
  );
  const most = Math.max(1, ...values.map(({ count = 0 }) => count));
  return (
    <fieldset className="facet">
      <legend className="eyebrow">{legend}</legend>
      {narrows && <TextFilter label={`Find in ${legend}`} value={typed} onChange={setTyped} />}
      {shown.map(({ name, count, isChosen, change }) => (
        <label key={name} className="facet-value" style={{ '--share': (count ?? 0) / most } as CSSProperties}>
          <input type="checkbox" checked={isChosen} onChange={() => ask({ ...question, ...change })} />
          <span>{name}</span> {count !== undefined && <span className="muted">{formatCount(count)}</span>}
        </label>
      ))}
      {isCut && (
        <button type="button" className="text-button" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? 'Fewer' : `All ${formatCount(values.length)}`}
        </button>
      )}
      {children}
    </fieldset>
  );
}
