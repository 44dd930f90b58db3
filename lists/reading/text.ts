import { AmbiguityError, ListError, quote } from '../list-error.ts';

export const MAX_FILE_BYTES = 50_000_000;
export const TOO_LARGE = `The file is larger than ${MAX_FILE_BYTES / 1e6} MB, the limit for a list.`;

const ZIP_SIGNATURE = Buffer.from('PK\x03\x04');

export function decodeText(bytes: Uint8Array, encoding = 'utf-8'): string {
  if (bytes.length > MAX_FILE_BYTES) throw new ListError(TOO_LARGE);
  // Letterboxd hands out its export as a ZIP, so that is what people try first.
  if (ZIP_SIGNATURE.equals(bytes.subarray(0, ZIP_SIGNATURE.length))) {
    throw new ListError('The file is a ZIP archive or a workbook. Unpack it or save it as CSV, and import that file.');
  }
  try {
    const decoder = new TextDecoder(encoding, { fatal: true });
    // Unless it streams, Node 20 reads windows-1252 as Latin-1, and so garbles œ and ’.
    return decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch {
    throw new AmbiguityError(`The file cannot be read as ${quote(encoding)} text.`, 'encoding');
  }
}
