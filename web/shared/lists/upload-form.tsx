import { FileUp } from 'lucide-react';
import { type ReactNode, useEffect, useId, useRef } from 'react';
import type { ImportOption } from '../../../lists/schemas.ts';
import { Button } from '../button.tsx';
import { isRefusal } from '../fetch-json.ts';
import { CHOICES, ChoiceField } from './choice-field.tsx';
import { useDroppedFile } from './use-dropped-file.ts';
import { FileChanged, type Upload } from './use-upload.ts';
import './lists.css';

function remedyFor({ error, asked }: Upload): string {
  if (asked) return `Settle it under “${CHOICES[asked].label}”, and import again.`;
  if (error instanceof FileChanged) return '';
  return isRefusal(error)
    ? 'Nothing was changed.'
    : 'The file may have been imported all the same: look at your lists.';
}

interface UploadFormProps {
  upload: Upload;
  /** The fields to show before any is asked for. Without any, the button too waits until it is needed. */
  fields?: ImportOption[];
}

export function UploadForm({ upload, fields = [] }: UploadFormProps): ReactNode {
  const { file, answers, asked, error, report, isPending } = upload;
  const form = useRef<HTMLFormElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const errorId = useId();
  const isDropping = useDroppedFile(upload.choose);
  const shown = [...new Set([...fields, ...(Object.keys(answers) as ImportOption[])])];
  useEffect(() => {
    if (asked) form.current?.querySelector<HTMLElement>(`[name=${asked}]`)?.focus();
  }, [asked]);

  return (
    <form
      ref={form}
      className="stack list-upload"
      aria-label="Import a list"
      onSubmit={(event) => {
        event.preventDefault();
        if (file) upload.send();
        else picker.current?.click();
      }}
    >
      <label className="list-drop" data-dropping={isDropping}>
        {isPending ? <span className="spinner" /> : <FileUp aria-hidden />}
        <b>{file?.name ?? 'Choose a CSV file or ZIP, or drop one here'}</b>
        <span className="muted small">An export of Letterboxd, IMDb or Netflix, or a sheet of your own</span>
        <input
          ref={picker}
          type="file"
          aria-label="Choose a CSV file or ZIP, or drop one here"
          onChange={({ target }) => {
            upload.choose(target.files?.[0]);
            // Otherwise choosing the same file again, once it is mended, would be no change.
            target.value = '';
          }}
        />
      </label>
      {error && (
        <p id={errorId} role="alert" className={`note small ${asked ? 'warn' : 'bad'}`}>
          {error.message} {remedyFor(upload)}
        </p>
      )}
      {shown.length > 0 && (
        <div className="list-choices">
          {shown.map((option) => (
            <ChoiceField
              key={option}
              option={option}
              upload={upload}
              askedBy={option === asked ? errorId : undefined}
            />
          ))}
          <Button type="submit" variant="primary" aria-disabled={isPending}>
            {isPending ? 'Importing…' : 'Import'}
          </Button>
        </div>
      )}
      <div role="status">{report && <p className="note good small">{report.notes.join(' ')}</p>}</div>
    </form>
  );
}
