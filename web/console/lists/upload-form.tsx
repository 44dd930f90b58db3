import { useMutation, useQueryClient } from '@tanstack/react-query';
import { FileUp } from 'lucide-react';
import { type ReactNode, useEffect, useId, useRef, useState } from 'react';
import type { ImportOption } from '../../../lists/schemas.ts';
import { Button } from '../../shared/button.tsx';
import { RequestError } from '../../shared/fetch-json.ts';
import { CHOICES, ChoiceField } from './choice-field.tsx';
import { ImportResult } from './import-result.tsx';
import { type Choices, LISTS_KEY, uploadList } from './list-requests.ts';

const OPTIONS = Object.keys(CHOICES) as ImportOption[];

function remedyFor(asked: ImportOption | undefined): string {
  if (asked === 'name') return 'Give it a new name to keep both lists, or the same name to replace the old one.';
  return asked ? `Settle it under “${CHOICES[asked].label}”, and import again.` : 'Nothing was changed.';
}

export function UploadForm(): ReactNode {
  const form = useRef<HTMLFormElement>(null);
  const errorId = useId();
  const queryClient = useQueryClient();
  const [fileName, setFileName] = useState<string>();
  const upload = useMutation({
    mutationFn: (fields: FormData) => {
      const { file, ...choices } = Object.fromEntries(fields);
      return uploadList(file as File, choices as Choices);
    },
    // One file's answers must not carry over to the next.
    onSuccess: () => {
      form.current?.reset();
      setFileName(undefined);
      return queryClient.invalidateQueries({ queryKey: LISTS_KEY });
    },
  });
  const { error } = upload;
  const asked = error instanceof RequestError ? (error.problem.option as ImportOption | undefined) : undefined;
  useEffect(() => {
    if (asked) form.current?.querySelector<HTMLElement>(`[name=${asked}]`)?.focus();
  }, [asked]);

  return (
    <form
      ref={form}
      className="card panel list-upload"
      aria-label="Import a list"
      onSubmit={(event) => {
        event.preventDefault();
        if (!upload.isPending) upload.mutate(new FormData(event.currentTarget));
      }}
    >
      <label className="list-drop">
        <FileUp aria-hidden />
        <span className="state-heading">{fileName ?? 'Choose a CSV file, or drop one here'}</span>
        <span className="muted">An export of IMDb or Letterboxd, or a sheet with ids, or titles and years</span>
        <input
          type="file"
          name="file"
          required
          onChange={({ target }) => {
            setFileName(target.files?.[0]?.name);
            upload.reset();
          }}
        />
      </label>
      <div className="list-choices">
        {OPTIONS.map((option) => (
          <ChoiceField key={option} option={option} askedBy={option === asked ? errorId : undefined} />
        ))}
        <Button type="submit" variant="primary" aria-disabled={upload.isPending}>
          {upload.isPending ? 'Importing…' : 'Import'}
        </Button>
      </div>
      {error && (
        <p id={errorId} role="alert" className={asked ? 'note warn' : 'note bad'}>
          {error.message} {remedyFor(asked)}
        </p>
      )}
      <div role="status">{upload.data && <ImportResult report={upload.data} />}</div>
    </form>
  );
}
