import type { ReactNode } from 'react';
import { Link, useLocation, useSearchParams } from 'wouter';
import type { DictionaryEntry } from '../../../../console/dictionary/schemas.ts';
import { ErrorState, LoadingState } from '../../../shared/states.tsx';
import { columnAddress, entryAddress, modelInGraph, splitColumn } from '../addresses.ts';
import { LAYERS, sortForReaders } from '../layers.tsx';
import { useColumnReport } from '../queries.ts';
import { ColumnWay } from './column-way.tsx';
import { ModelGraph } from './model-graph.tsx';
import './graph.css';

interface PickerProps {
  entries: DictionaryEntry[];
  chosen?: string;
  onChoose(relation: string): void;
}

function ModelPicker({ entries, chosen = '', onChoose }: PickerProps): ReactNode {
  const sorted = sortForReaders(entries);
  return (
    <select
      className="input"
      aria-label="Source or model"
      value={chosen}
      onChange={(event) => onChoose(event.target.value)}
    >
      <option value="">Choose a source or model</option>
      {LAYERS.filter(({ layer }) => entries.some((entry) => entry.layer === layer)).map(({ layer, heading }) => (
        <optgroup key={layer} label={heading}>
          {sorted
            .filter((entry) => entry.layer === layer)
            .map(({ relation, name }) => (
              <option key={relation} value={relation}>
                {name}
              </option>
            ))}
        </optgroup>
      ))}
    </select>
  );
}

function ColumnPicker({ entry, chosen }: { entry: DictionaryEntry; chosen: string | null }): ReactNode {
  return (
    <>
      <p className="muted">
        {entry.description} <Link href={entryAddress(entry)}>Details</Link>
      </p>
      <ul className="plain-list column-picker" aria-label="Columns">
        {entry.columns.map(({ id, name }) => (
          <li key={id}>
            <Link className="button" href={columnAddress(id)} aria-current={id === chosen && 'page'}>
              {name}
            </Link>
          </li>
        ))}
      </ul>
    </>
  );
}

export default function GraphPage({ entries }: { entries: DictionaryEntry[] }): ReactNode {
  const [params] = useSearchParams();
  const [, navigate] = useLocation();
  const column = params.get('column');
  const relation = column ? splitColumn(column).relation : params.get('model');
  const entry = entries.find((other) => other.relation === relation);
  const { data: report, error, isLoading, refetch } = useColumnReport(column);
  const choice = { entries, chosen: entry?.relation, onChoose: (next: string) => navigate(modelInGraph(next)) };

  return (
    <div className="graph-page">
      <ModelGraph {...choice} report={report} />
      <div className="stack graph-panel">
        <ModelPicker {...choice} />
        {entry && <ColumnPicker entry={entry} chosen={column} />}
        {!column && (
          <p className="muted">
            Choose {entry ? 'a column' : 'a model and one of its columns'} to light its way from source to mart
            {!entry && (
              <>
                , or try <Link href={columnAddress('imdb.titles.votes')}>the votes of a title</Link>
              </>
            )}
            .
          </p>
        )}
        {isLoading && <LoadingState />}
        {error ? (
          <ErrorState error={error} onRetry={refetch} />
        ) : (
          report && <ColumnWay entries={entries} report={report} />
        )}
      </div>
    </div>
  );
}
