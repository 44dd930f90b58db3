import { hash } from 'node:crypto';
import { chmod, mkdir, readdir, readFile, stat, unlink } from 'node:fs/promises';
import { join } from 'node:path';
import { replaceFile } from '../db/replace-file.ts';
import { ListError, UnknownListError } from './list-error.ts';
import { tidyListName } from './list-name.ts';
import { formatStoredList, parseStoredList, type StoredList } from './stored-list.ts';

export const listsFolderIn = (dataDir: string): string => join(dataDir, 'lists');

/** The words help people who look in the folder. The digest keeps names apart, on any file system. */
function fileNameOf(listName: string): string {
  const name = tidyListName(listName);
  const words = name.toLowerCase().match(/[a-z\d]+/g) ?? ['list'];
  return `${words.join('-').slice(0, 40)}.${hash('sha256', name).slice(0, 16)}.json`;
}

function nullIfMissing(error: NodeJS.ErrnoException): null {
  if (error.code === 'ENOENT') return null;
  throw error;
}

/** The user's lists, one file each. While a file is unchanged, it is read as the same object. */
export class ListStore {
  readonly #folder: string;
  readonly #opened = new Map<string, { stamp: string; list: StoredList }>();

  constructor(folder: string) {
    this.#folder = folder;
  }

  find(name: string): Promise<StoredList | null> {
    return this.#open(fileNameOf(name));
  }

  async get(name: string): Promise<StoredList> {
    const list = await this.find(name);
    if (!list) throw new UnknownListError(name);
    return list;
  }

  /** All lists, by name. One that cannot be opened is described, and does not hide the others. */
  async all(): Promise<{ lists: StoredList[]; unreadable: string[] }> {
    const files = (await readdir(this.#folder).catch(nullIfMissing)) ?? [];
    for (const file of this.#opened.keys()) if (!files.includes(file)) this.#opened.delete(file);
    const lists: StoredList[] = [];
    const unreadable: string[] = [];
    for (const file of files.filter((name) => /^[^.]+\.[\da-f]{16}\.json$/.test(name))) {
      try {
        const list = await this.#open(file);
        if (list) lists.push(list);
      } catch (error) {
        if (!(error instanceof ListError)) throw error;
        unreadable.push(error.message);
      }
    }
    return { lists: lists.sort((a, b) => a.name.localeCompare(b.name, 'en')), unreadable };
  }

  async save(list: StoredList): Promise<void> {
    // Not as mkdir's mode: that would also close a new data folder to PostgreSQL's user.
    await mkdir(this.#folder, { recursive: true });
    await chmod(this.#folder, 0o700);
    await replaceFile(join(this.#folder, fileNameOf(list.name)), formatStoredList(list));
  }

  async remove(name: string): Promise<void> {
    const outcome = await unlink(join(this.#folder, fileNameOf(name))).catch(nullIfMissing);
    if (outcome === null) throw new UnknownListError(name);
  }

  async #open(file: string): Promise<StoredList | null> {
    const path = join(this.#folder, file);
    const stats = await stat(path).catch(nullIfMissing);
    if (!stats) return null;
    const stamp = `${stats.ino} ${stats.size} ${stats.mtimeMs}`;
    const opened = this.#opened.get(file);
    if (opened?.stamp === stamp) return opened.list;
    const text = await readFile(path, 'utf8')
      .catch(nullIfMissing)
      .catch(({ code }: NodeJS.ErrnoException) => {
        throw new ListError(`${path} cannot be read (${code}). Make it a file that this user may read.`);
      });
    if (text === null) return null;
    const list = parseStoredList(text, path);
    this.#opened.set(file, { stamp, list });
    return list;
  }
}
