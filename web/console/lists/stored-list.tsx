import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { Download, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { countOf, formatCount } from '../../../core/format.ts';
import type { ListSummary } from '../../../lists/schemas.ts';
import { Button } from '../../shared/button.tsx';
import { Dialog } from '../../shared/dialog.tsx';
import { QueryView } from '../../shared/query-view.tsx';
import { ErrorState } from '../../shared/states.tsx';
import { UnmatchedList } from '../../shared/unmatched-list.tsx';
import { RelativeTime } from '../time.tsx';
import { exportUrl, fetchUnmatched, LISTS_KEY, removeList } from './list-requests.ts';

interface ListDialogProps {
  list: ListSummary;
  onClose: () => void;
}

function UnmatchedDialog({ list, onClose }: ListDialogProps): ReactNode {
  const query = useQuery({ queryKey: ['unmatched', list], queryFn: () => fetchUnmatched(list.name) });
  return (
    <Dialog heading={`Unmatched in ${list.name}`} onClose={onClose}>
      <QueryView query={query}>{({ rows }) => <UnmatchedList rows={rows} total={list.unmatched} />}</QueryView>
    </Dialog>
  );
}

function RemoveDialog({ list, onClose }: ListDialogProps): ReactNode {
  const queryClient = useQueryClient();
  const removal = useMutation({
    mutationFn: () => removeList(list.name),
    onSettled: () => queryClient.invalidateQueries({ queryKey: LISTS_KEY }),
  });
  return (
    <Dialog heading={`Remove ${list.name}?`} onClose={onClose}>
      <p>This deletes its {countOf(list.rows, 'row')} for good. The file that you imported is not touched.</p>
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
  const [dialog, setDialog] = useState<'unmatched' | 'remove' | null>(null);
  const { name, description, total, seen, unmatched, importedAt } = list;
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
        {unmatched > 0 && <Button onClick={() => setDialog('unmatched')}>{formatCount(unmatched)} unmatched</Button>}
        <a className="button" href={exportUrl(name)} download={`${name}.csv`} aria-label={`Export ${name}`}>
          <Download aria-hidden />
          Export
        </a>
        <Button variant="danger" icon={Trash2} aria-label={`Remove ${name}`} onClick={() => setDialog('remove')}>
          Remove
        </Button>
      </div>
      {dialog === 'unmatched' && <UnmatchedDialog list={list} onClose={close} />}
      {dialog === 'remove' && <RemoveDialog list={list} onClose={close} />}
    </li>
  );
}
