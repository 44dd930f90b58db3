import { setImmediate } from 'node:timers/promises';
import { vi } from 'vitest';
import { cancelWork } from '../../web/explorer/actions/attempt.ts';
import { openAddress } from '../../web/explorer/actions/restore.ts';
import { keepAddressInStep } from '../../web/explorer/saved/address.ts';
import type { NodesAndEdges } from '../../web/explorer/scene/scene.ts';
import { getExplorer, useExplorer } from '../../web/explorer/store.ts';
import { standInApi } from './stand-in-api.ts';

interface Request {
  url: URL;
  answer: () => void;
  fail: () => void;
}

keepAddressInStep();

/** What the explorer's actions need of a browser: its history, and a network that answers only when told to. */
export class StandInBrowser {
  api: ReturnType<typeof standInApi>;
  readonly entries: string[] = [];
  at = 0;
  readonly waiting: Request[] = [];
  /** Each time that an entry was overwritten with a scene about something else. */
  readonly overwritten: string[] = [];

  constructor(catalogue: NodesAndEdges) {
    this.api = standInApi(catalogue);
    const write = (address: string) => {
      this.entries[this.at] = address;
      vi.stubGlobal('location', new URL(address, 'http://localhost'));
    };
    vi.stubGlobal('history', {
      pushState: (_state, _title, address) => {
        this.entries.length = ++this.at;
        write(address);
      },
      replaceState: (_state, _title, address) => {
        if (address.split('#')[0] !== location.pathname) this.overwritten.push(location.pathname);
        write(address);
      },
    });
    vi.stubGlobal('innerWidth', 1440);
    vi.stubGlobal('innerHeight', 900);
    vi.stubGlobal('requestAnimationFrame', queueMicrotask);
    vi.stubGlobal('fetch', (address, init) => this.#fetch(new URL(address, 'http://localhost'), init));
  }

  #fetch(url: URL, { body, signal }: RequestInit) {
    return new Promise<Response>((resolve, reject) => {
      signal.throwIfAborted();
      const end = (settle: () => void) => () => {
        if (this.waiting.includes(request)) this.waiting.splice(this.waiting.indexOf(request), 1);
        settle();
      };
      const request = {
        url,
        answer: end(() => {
          const reply = this.api.answer(url, body && JSON.parse(body));
          resolve(Response.json(reply ?? { detail: 'No such node.' }, { status: reply ? 200 : 404 }));
        }),
        fail: end(() => reject(new TypeError('Failed to fetch'))),
      };
      signal.addEventListener('abort', request.fail);
      this.waiting.push(request);
    });
  }

  /** Loads the page afresh, in a new tab. */
  async open(address: string) {
    cancelWork();
    vi.stubGlobal('location', new URL('http://localhost/browse'));
    useExplorer.setState(useExplorer.getInitialState());
    this.entries.splice(0, Infinity, address);
    this.at = 0;
    this.go(0);
    await this.settle();
  }

  reload = () => this.open(this.entries[this.at]);

  /** Back or Forward. */
  go(steps: number) {
    if (!this.entries[this.at + steps]) return;
    this.at += steps;
    vi.stubGlobal('location', new URL(this.entries[this.at], 'http://localhost'));
    void openAddress();
  }

  /** Answers requests until no more than `left` pieces of work are under way. */
  async settle(isHeld = (_url: URL) => false, left = 0) {
    do {
      for (const request of this.waiting.filter(({ url }) => !isHeld(url))) request.answer();
      await setImmediate();
    } while (getExplorer().pending.length > left);
  }
}
