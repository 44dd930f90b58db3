import { once } from 'node:events';
import { createWriteStream } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { setImmediate } from 'node:timers/promises';
import { createGzip } from 'node:zlib';

export const NULL = '\\N';

/** One gzipped file of a snapshot, written a batch of lines at a time. */
export class Dump {
  readonly #gzip = createGzip({ level: 6, chunkSize: 1 << 20 });
  readonly #written: Promise<void>;
  #batch: string;

  constructor(folder: string, name: string, columns: string) {
    this.#batch = `${columns.replaceAll(' ', '\t')}\n`;
    this.#written = pipeline(this.#gzip, createWriteStream(join(folder, `${name}.tsv.gz`)));
  }

  add(line: string): void {
    this.#batch += `${line}\n`;
  }

  async flush(): Promise<void> {
    if (this.#gzip.writableLength > 8 << 20) await once(this.#gzip, 'drain');
    this.#gzip.write(this.#batch);
    this.#batch = '';
    await setImmediate();
  }

  async close(): Promise<void> {
    this.#gzip.end(this.#batch);
    await this.#written;
  }
}
