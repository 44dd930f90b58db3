import type { Marts } from '../../db/marts.ts';

/** The filter has 2 to this power blocks of 32 bits, which is 2 MB. With 1.2 million words, 1% of other texts pass. */
const BLOCK_BITS = 19;
const WORDS_PER_TRIP = 50_000;

/** FNV-1a. */
function hashOf(word: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < word.length; at++) hash = Math.imul(hash ^ word.charCodeAt(at), 0x01000193);
  return hash;
}

const blockOf = (hash: number): number => Math.imul(hash, 0x9e3779b1) >>> (32 - BLOCK_BITS);
/** A shift takes the lowest five bits of its count. */
const bitsOf = (hash: number): number => (1 << (hash >>> 7)) | (1 << (hash >>> 12)) | (1 << (hash >>> 17));

/** A Bloom filter. It rules out most of the texts that were never added, and none that was. */
export class WordFilter {
  readonly #blocks = new Int32Array(2 ** BLOCK_BITS);

  add(word: string): void {
    const hash = hashOf(word);
    (this.#blocks[blockOf(hash)] as number) |= bitsOf(hash);
  }

  mayHold(word: string): boolean {
    const hash = hashOf(word);
    return (bitsOf(hash) & ~(this.#blocks[blockOf(hash)] as number)) === 0;
  }
}

/** Every word of every name. They are read a page at a time, so that requests are answered in between. */
export async function loadWordFilter(marts: Marts): Promise<WordFilter> {
  const sql = `
    select string_agg(word, ' ') as words, max(word) as last
    from (select word from ${marts.table('search_words')} where word > $1 order by word limit ${WORDS_PER_TRIP}) as page`;
  const filter = new WordFilter();
  for (let after = ''; ; ) {
    const [page] = await marts.query<{ words: string | null; last: string }>(sql, [after]);
    if (!page?.words) return filter;
    for (const word of page.words.split(' ')) filter.add(word);
    after = page.last;
  }
}
