import { useMutation } from '@tanstack/react-query';
import { Check, Link } from 'lucide-react';
import { type ChangeEvent, type ReactNode, useRef, useState } from 'react';
import { Button } from '../../shared/button.tsx';
import { openSceneFile } from '../actions/restore.ts';
import { useMeta } from '../client/queries.ts';
import { usePictureOf } from '../pictures/use-picture-of.ts';
import { linkTo } from '../saved/link.ts';
import { setExplorer, useScene, useView } from '../store.ts';
import { download, EXPORTS, type Export } from './exports.ts';
import './share.css';

function openChosenFile({ target }: ChangeEvent<HTMLInputElement>): void {
  const file = target.files?.[0];
  if (!file) return;
  setExplorer({ dialog: null });
  void openSceneFile(file);
}

function CopyLink(): ReactNode {
  const link = location.origin + linkTo(useScene());
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  function copy(): void {
    // Without HTTPS there is no clipboard to write to; the selected text is then ready to copy by hand.
    field.current?.select();
    navigator.clipboard?.writeText(link).then(
      () => setCopied(true),
      () => setCopied(false),
    );
  }
  return (
    <div className="copy-link">
      <input ref={field} type="text" className="input" aria-label="Link to this scene" readOnly value={link} />
      <Button variant="primary" icon={copied ? Check : Link} aria-live="polite" onClick={copy}>
        {copied ? 'Copied' : 'Copy link'}
      </Button>
    </div>
  );
}

export function ShareSheet(): ReactNode {
  const sources = { meta: useMeta(), pictureOf: usePictureOf() };
  const { mutate: save, error, isPending } = useMutation({ mutationFn: (format: Export) => download(format, sources) });
  const empty = useView().nodes.size === 0;
  return (
    <>
      <p className="muted">The link holds the whole scene, with its positions, pins, filters and colours.</p>
      <CopyLink />
      <div className="exports">
        {EXPORTS.map((format) => (
          <Button key={format.label} disabled={empty} onClick={() => save(format)}>
            {format.label} <span className="node-note">{format.hint}</span>
          </Button>
        ))}
        <label className="button">
          Open scene <span className="node-note">From a saved file</span>
          <input type="file" className="visually-hidden" accept=".json,application/json" onChange={openChosenFile} />
        </label>
      </div>
      {isPending && (
        <p className="muted small" role="status">
          Making the file…
        </p>
      )}
      {error && (
        <p className="note bad small" role="alert">
          {error.message}
        </p>
      )}
    </>
  );
}
