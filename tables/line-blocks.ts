import { type Chunks, piecesOf } from './content.ts';
import { TableError } from './table-error.ts';

export const NEWLINE = 0x0a;
export const MAX_LINE_BYTES = 1024 * 1024;

export const lineTooLong = (): TableError =>
  new TableError('the file has a line over 1 MB, so it is damaged or is not a table');

/** Recuts chunks into blocks of whole lines, each ending in a newline. Only a line that straddles two is copied. */
export async function* lineBlocks(chunks: Chunks): AsyncGenerator<Buffer> {
  let unfinished: Buffer[] = [];
  let unfinishedBytes = 0;
  for await (const chunk of chunks) {
    // In pieces no larger than the limit, a line that is too long cannot lie unseen inside one.
    for (const piece of piecesOf(chunk, MAX_LINE_BYTES)) {
      const first = piece.indexOf(NEWLINE);
      if (unfinishedBytes + (first < 0 ? piece.length : first) > MAX_LINE_BYTES) throw lineTooLong();
      const rest = piece.lastIndexOf(NEWLINE) + 1;
      if (first >= 0) {
        yield Buffer.concat([...unfinished, piece.subarray(0, first + 1)]);
        if (rest > first + 1) yield piece.subarray(first + 1, rest);
        unfinished = [];
        unfinishedBytes = 0;
      }
      unfinished.push(Buffer.from(piece.subarray(rest)));
      unfinishedBytes += piece.length - rest;
    }
  }
  if (unfinishedBytes > 0) yield Buffer.concat([...unfinished, Buffer.of(NEWLINE)]);
}
