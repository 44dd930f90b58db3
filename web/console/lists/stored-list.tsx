import { useMutation } from '@tanstack/react-query';
import { Download, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { countOf, formatCount } from '../../../core/format.ts';
import type { ListSummary } from '../../../lists/schemas.ts';
import { Button } from '../../shared/button.tsx';
import { Dialog } from '../../shared/dialog.tsx';
import { fetchJson } from '../../shared/fetch-json.ts';
import { pathOfList } from '../../shared/lists/list-queries.ts';
import { Review } from '../../shared/lists/review.tsx';
import { queryClient } from '../../shared/query-client.ts';
import { ErrorState } from '../../shared/states.tsx';
import { RelativeTime } from '../time.tsx';

export const API = '/api';

function RemoveDialog({ list, onClose }: { list: ListSummary; onClose: () => void }): ReactNode {
  const removal = useMutation({
    mutationFn: () => fetchJson(pathOfList(API, list), { method: 'DELETE' }),
    // Not its rows, which are gone.
    onSettled: () => queryClient.invalidateQueries({ queryKey: ['lists'], exact: true }),
  });
  return (
    <Dialog heading={`Remove ${list.name}?`} onClose={onClose}>
      <p>
        This deletes its {countOf(list.rows, 'row')} for good, and the choices that you made for them. The file that you
        imported is not touched.
      </p>
      {removal.error && <ErrorState error={removal.error} />}
      <div className="row">
        <Button variant="danger" icon={Trash2} disabled={removal.isPending} onClick={() => removal.mutate()}>
          Remove the list
        </Button>
      </div>
    </Dialog>
  );
}

export function StoredList({ list }: { list: ListSummary }): ReactNode {
  const [dialog, setDialog] = useState<'review' | 'remove' | null>(null);
  const { name, description, total, seen, unmatched, inexact, chosen, importedAt } = list;
  const close = (): void => setDialog(null);
  return (
    <li className="stored-list">
      <div>
        <h3>{name}</h3>
        <p className="muted small">
          {countOf(total, 'title')}, {formatCount(seen)} seen · from {description}, <RelativeTime time={importedAt} />
        </p>
      </div>
      <div className="row">
        {unmatched + inexact + chosen > 0 && (
          <Button onClick={() => setDialog('review')}>
            {unmatched > 0 ? `${formatCount(unmatched)} unmatched` : 'Review'}
          </Button>
        )}
        <a
          className="button"
          href={`${pathOfList(API, list)}/export`}
          download={`${name}.csv`}
          aria-label={`Export ${name}`}
        >
          <Download aria-hidden />
          Export
        </a>
        <Button variant="danger" icon={Trash2} aria-label={`Remove ${name}`} onClick={() => setDialog('remove')}>
          Remove
        </Button>
      </div>
      {dialog === 'review' && (
        <Dialog heading={`Matches in ${name}`} onClose={close}>
          <Review api={API} list={list} isOpen />
        </Dialog>
      )}
      {dialog === 'remove' && <RemoveDialog list={list} onClose={close} />}
    </li>
  );
}
