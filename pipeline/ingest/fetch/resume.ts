import type { Headers } from 'undici';
import type { Validators } from './file-store.ts';

/** What `If-Range` may carry: only a strong validator proves that two ranges are of the same bytes. */
export const rangeValidator = ({ etag, lastModified }: Validators): string | null =>
  etag ? (etag.startsWith('W/') ? null : etag) : lastModified;

/** Whether a download of this reply could be taken up after a break. */
export function isResumable(validators: Validators, headers: Headers): boolean {
  // fetch has decoded such a body, so the bytes on disk are not those that a range counts.
  if (isEncoded(headers) || !rangeValidator(validators)) return false;
  // A date alone cannot tell apart two versions of the same second.
  return Boolean(validators.etag) || Date.parse(headers.get('date') ?? '') > Date.parse(validators.lastModified ?? '');
}

export const isEncoded = (headers: Headers): boolean => (headers.get('content-encoding') ?? 'identity') !== 'identity';

/** The file's whole size, if a 206 reply continues the very version that was begun. Some servers ignore `If-Range`. */
export function continuedSize(headers: Headers, begun: Validators, offset: number): number | null {
  const [, start, size] = /^bytes (\d+)-\d+\/(\d+)$/.exec(headers.get('content-range') ?? '') ?? [];
  const isSameVersion = headers.get(begun.etag ? 'etag' : 'last-modified') === rangeValidator(begun);
  return isSameVersion && Number(start) === offset && !isEncoded(headers) ? Number(size) : null;
}
