import type { ReactNode } from 'react';
import type { Dictionary } from '../../../console/dictionary/schemas.ts';

export function Problems({ problems }: Pick<Dictionary, 'problems'>): ReactNode {
  if (problems.length === 0) return null;
  return (
    <section className="note bad stack" aria-label="Models to mend">
      {problems.map(({ model, file, message }) => (
        <p key={file}>
          <strong>{model}</strong>: {message}. <code>{file}</code>
        </p>
      ))}
    </section>
  );
}
