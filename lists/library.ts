import type { Marts } from '../db/marts.ts';
import { type Item, mergeViewings } from './items.ts';
import type { ListStore } from './list-store.ts';
import { type Match, matchList } from './match-list.ts';
import type { Lists } from './schemas.ts';
import type { StoredList } from './stored-list.ts';
import { summariseList } from './summarise-list.ts';

/** The stored lists as a server sees them: each is matched once, until it or the build changes. */
export class Library {
  readonly #store: ListStore;
  readonly #matches = new WeakMap<StoredList, { buildId: string | undefined; match: Match }>();

  constructor(store: ListStore) {
    this.#store = store;
  }

  async open(marts: Marts | null, name: string): Promise<Match & { importedAt: string }> {
    const list = await this.#store.get(name);
    return { ...(await this.#match(marts, list)), importedAt: list.importedAt };
  }

  async summarise(marts: Marts | null): Promise<Lists> {
    const { lists, unreadable } = await this.#store.all();
    const summaries = [];
    for (const list of lists) summaries.push(summariseList(list, await this.#match(marts, list)));
    return { lists: summaries, unreadable };
  }

  /** What all lists together say of each title. One that any list has seen is seen. */
  async marks(marts: Marts): Promise<Item[]> {
    const { lists } = await this.#store.all();
    const items = [];
    for (const list of lists) items.push((await this.#match(marts, list)).items);
    return mergeViewings(items.flat(), ({ key }) => key);
  }

  async #match(marts: Marts | null, list: StoredList): Promise<Match> {
    const buildId = marts?.build.id;
    const known = this.#matches.get(list);
    if (known && known.buildId === buildId) return known.match;
    const match = await matchList(marts, list.rows);
    this.#matches.set(list, { buildId, match });
    return match;
  }
}
