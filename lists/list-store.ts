import { hash } from 'node:crypto';
import { chmod, mkdir, readdir, rm, stat, unlink } from 'node:fs/promises';
import { join } from 'node:path';
import { replaceFile } from '../db/replace-file.ts';
import { mergeChoices } from './choices.ts';
import { ListError, UnknownListError } from './list-error.ts';
import { tidyListName } from './list-name.ts';
import type { Choice } from './schemas.ts';
import {
  formatChoices,
  formatStoredList,
  type ListHead,
  readChoices,
  readListHead,
  readStoredList,
  type StoredList,
} from './stored-list.ts';

export const listsFolderIn = (dataDir: string): string => join(dataDir, 'lists');

/** The words help people who look in the folder. The digest keeps names apart, on any file system. */
function stemOf(listName: string): string {
  const name = tidyListName(listName);
  const words = name.toLowerCase().match(/[a-z\d]+/g) ?? ['list'];
  return `${words.join('-').slice(0, 40)}.${hash('sha256', name).slice(0, 16)}`;
}

const listFile = (name: string): string => `${stemOf(name)}.json`;

/** Choices have a file of their own, so they outlive an import, and a choice never rewrites a long list. */
const choicesFile = (name: string): string => `${stemOf(name)}.choices.json`;

const NO_CHOICES: Choice[] = [];

function nullIfMissing(error: NodeJS.ErrnoException): null {
  if (error.code === 'ENOENT') return null;
  throw error;
}

async function stampOf(path: string): Promise<string | null> {
  const stats = await stat(path).catch(nullIfMissing);
  return stats && `${stats.ino} ${stats.size} ${stats.mtimeMs}`;
}

/** The user's lists, one file each. While a file is unchanged, it is read once, and is the same object for all. */
export class ListStore {
  readonly #folder: string;
  readonly #opened = new Map<string, { stamp: string | null; content: Promise<unknown> }>();

  constructor(folder: string) {
    this.#folder = folder;
  }

  find(name: string): Promise<StoredList | null> {
    return this.#open(listFile(name), readStoredList);
  }

  async get(name: string): Promise<StoredList> {
    const list = await this.find(name);
    if (!list) throw new UnknownListError(name);
    return list;
  }

  /** What a list is, without the memory that its rows take. */
  async findHead(name: string): Promise<ListHead | null> {
    const path = join(this.#folder, listFile(name));
    return (await stampOf(path)) === null ? null : readListHead(path);
  }

  async choicesOf(name: string): Promise<Choice[]> {
    return (await this.#open(choicesFile(name), readChoices)) ?? NO_CHOICES;
  }

  /** All lists, by name. One that cannot be opened is described, and does not hide the others. */
  async all(): Promise<{ lists: StoredList[]; unreadable: string[] }> {
    const files = (await readdir(this.#folder).catch(nullIfMissing)) ?? [];
    for (const file of this.#opened.keys()) if (!files.includes(file)) this.#opened.delete(file);
    const lists: StoredList[] = [];
    const unreadable: string[] = [];
    for (const file of files.filter((name) => /^[^.]+\.[\da-f]{16}\.json$/.test(name))) {
      try {
        const list = await this.#open(file, readStoredList);
        if (!list) continue;
        // A list whose choices are damaged cannot be matched either.
        await this.choicesOf(list.name);
        lists.push(list);
      } catch (error) {
        if (!(error instanceof ListError)) throw error;
        unreadable.push(error.message);
      }
    }
    return { lists: lists.sort((a, b) => a.name.localeCompare(b.name, 'en')), unreadable };
  }

  save(list: StoredList): Promise<void> {
    return this.#write(listFile(list.name), list, formatStoredList(list));
  }

  async addChoices(name: string, newer: Choice[]): Promise<void> {
    if (newer.length === 0) return;
    const choices = mergeChoices(await this.choicesOf(name), newer);
    await this.#write(choicesFile(name), choices, [formatChoices(choices)]);
  }

  async remove(name: string): Promise<void> {
    const outcome = await unlink(join(this.#folder, listFile(name))).catch(nullIfMissing);
    await rm(join(this.#folder, choicesFile(name)), { force: true });
    this.#opened.delete(listFile(name));
    if (outcome === null) throw new UnknownListError(name);
  }

  async #write(file: string, content: unknown, pieces: Iterable<string>): Promise<void> {
    // Not as mkdir's mode: that would also close a new data folder to PostgreSQL's user.
    await mkdir(this.#folder, { recursive: true });
    await chmod(this.#folder, 0o700);
    const path = join(this.#folder, file);
    await replaceFile(path, pieces);
    this.#opened.set(file, { stamp: await stampOf(path), content: Promise.resolve(content) });
  }

  async #open<Content>(file: string, read: (path: string) => Promise<Content>): Promise<Content | null> {
    const path = join(this.#folder, file);
    const stamp = await stampOf(path);
    if (stamp === null) return null;
    const known = this.#opened.get(file);
    const opened = known?.stamp === stamp ? known : { stamp, content: read(path) };
    this.#opened.set(file, opened);
    return (opened.content as Promise<Content>).catch((error: unknown) => {
      // A file can become readable without its stamp changing.
      this.#opened.delete(file);
      throw error;
    });
  }
}
