import pLimit from 'p-limit';
import { Latest } from '../core/latest.ts';
import type { Marts } from '../db/marts.ts';
import { findPresent } from '../matching/match-titles.ts';
import { identityOf, mergeChoices } from './choices.ts';
import { addItem, type Item } from './items.ts';
import { ListError } from './list-error.ts';
import { ListStore } from './list-store.ts';
import { applyChoices, type MatchedList, summariseList } from './match-list.ts';
import { keyOf, matchRows, type RowMatches } from './match-rows.ts';
import type { Choice, Lists } from './schemas.ts';
import type { StoredList } from './stored-list.ts';

/** The list that the explorer's one-click marks are kept in. */
export const MARKS_LIST = 'My marks';

/** The stored lists beside a catalogue. Each is matched once, until it or the build changes. */
export class Library {
  readonly store: ListStore;
  /** Changes take turns, since each reads a file and writes it again. */
  readonly inTurn = pLimit(1);
  readonly #worked = new WeakMap<StoredList, { matches: Latest<RowMatches>; matched: Latest<MatchedList> }>();
  readonly #marks = new Latest<Map<number, Item>>();

  constructor(folder: string) {
    this.store = new ListStore(folder);
  }

  /** The list need not be saved yet, and nor need the choices that came with it. */
  async match(marts: Marts | null, list: StoredList, newChoices: Choice[] = []): Promise<MatchedList> {
    const choices = mergeChoices(await this.store.choicesOf(list.name), newChoices);
    const worked = this.#worked.get(list) ?? { matches: new Latest(), matched: new Latest() };
    this.#worked.set(list, worked);
    const matches = await worked.matches.for([marts?.build.id], () => matchRows(marts, list.rows));
    return worked.matched.for([matches, choices], () => applyChoices(marts, list, matches, choices));
  }

  async open(marts: Marts | null, name: string): Promise<MatchedList> {
    return this.match(marts, await this.store.get(name));
  }

  async openAll(marts: Marts | null): Promise<{ lists: MatchedList[]; unreadable: string[] }> {
    const { lists, unreadable } = await this.store.all();
    const matched: MatchedList[] = [];
    for (const list of lists) matched.push(await this.match(marts, list));
    return { lists: matched, unreadable };
  }

  async summarise(marts: Marts | null): Promise<Lists> {
    const { lists, unreadable } = await this.openAll(marts);
    return { lists: lists.map(summariseList), unreadable };
  }

  /** What all lists together say of each title. One that any list has seen is seen, and a rating by hand has the last word. */
  async marks(marts: Marts): Promise<Map<number, Item>> {
    const { lists } = await this.openAll(marts);
    return this.#marks.for(lists, async () => {
      const marks = new Map<number, Item>();
      for (const { items } of lists) for (const item of items.values()) addItem(marks, item);
      for (const { key, rating } of lists.find(({ name }) => name === MARKS_LIST)?.items.values() ?? []) {
        if (rating !== null) marks.set(key, { ...(marks.get(key) as Item), rating });
      }
      return marks;
    });
  }

  /** Settles which title a row means, in place of any earlier choice for it. */
  choose(marts: Marts | null, name: string, choice: Choice): Promise<void> {
    return this.inTurn(async () => {
      const identity = identityOf(choice.row);
      const { rows } = await this.store.get(name);
      const { id, name: rowName } = choice.row;
      if (!rows.some((row) => (id ? row.id === id : row.name === rowName) && identityOf(row) === identity)) {
        throw new ListError('The list has no such row. It may have been imported again since.');
      }
      const key = keyOf(choice.title);
      if (choice.title && !(marts && key && (await findPresent(marts, [key])).has(key))) {
        throw new ListError(`${choice.title} is not in the catalogue.`);
      }
      await this.store.addChoices(name, [choice]);
    });
  }
}

const libraries = new Map<string, Library>();

/** A process has one library for a folder, so that the console and the API share its matches and its turns. */
export function libraryIn(folder: string): Library {
  const library = libraries.get(folder) ?? new Library(folder);
  libraries.set(folder, library);
  return library;
}
