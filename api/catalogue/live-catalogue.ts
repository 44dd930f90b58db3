import { isDeepStrictEqual } from 'node:util';
import type { FastifyBaseLogger } from 'fastify';
import type pg from 'pg';
import { createPool } from '../../db/connections.ts';
import { createMarts, isTableGone } from '../../db/marts.ts';
import { MARTS_LAYOUT, type PublishedBuild, readPublishedBuild } from '../../db/published-build.ts';
import type { Graph } from '../graph/graph.ts';
import { overloaded, ProblemError } from '../http/problem.ts';
import { LIMITS } from '../limits.ts';
import type { Catalogue } from './catalogue.ts';
import { withoutExpired } from './expiry.ts';
import { loadCatalogue } from './load-catalogue.ts';
import { Polling } from './polling.ts';

/** Some hosts let a database sleep only once its connections have closed. */
const IDLE_CONNECTION_MS = 30_000;
/** A client that sends one request after another leaves shorter gaps than this. */
const IDLE_AFTER_MS = 20;

const NOT_READY = {
  loading: 'The catalogue is loading. Try again in a moment.',
  'no-catalogue': 'No catalogue has been published yet. Run "moviesgraph build".',
  'other-layout':
    'The catalogue was built by another version of MoviesGraph. Run "moviesgraph build" with this one; "start" and "worker" do so by themselves.',
  'database-unavailable': 'The catalogue cannot be read from the database. Try again in a moment.',
};

/** Follows the published build, and goes on serving the old one until the new one has loaded. */
export class LiveCatalogue {
  readonly pool: pg.Pool;
  readonly #pollPool: pg.Pool;
  readonly #databaseUrl: string;
  readonly #log: FastifyBaseLogger;
  readonly #polling: Polling;
  readonly #closing = new AbortController();
  /** How many requests are using each graph. */
  readonly #users = new Map<Graph, number>();
  #current: Catalogue | null = null;
  #trouble: keyof typeof NOT_READY | null = 'loading';
  #lastUsedAt = 0;
  #lastLook: Promise<void> = Promise.resolve();

  constructor(databaseUrl: string, log: FastifyBaseLogger) {
    const timeouts = { connectionTimeoutMillis: LIMITS.connectionWaitMs, query_timeout: LIMITS.queryTimeoutMs };
    // Connections are renewed now and then, which sheds the statements prepared for earlier builds.
    this.pool = createPool(databaseUrl, {
      ...timeouts,
      max: 10,
      idleTimeoutMillis: IDLE_CONNECTION_MS,
      maxLifetimeSeconds: 3600,
    });
    this.#pollPool = createPool(databaseUrl, { ...timeouts, max: 1 });
    this.#databaseUrl = databaseUrl;
    this.#log = log;
    this.#polling = new Polling(
      () => this.refresh().then(() => this.#trouble !== 'database-unavailable'),
      this.#closing.signal,
    );
  }

  get build(): PublishedBuild | undefined {
    return this.#current?.build;
  }

  /** A load balancer asks all day, so only a server that is not ready wakes the database for it. */
  async assertReady(): Promise<void> {
    if (this.#trouble) await this.#polling.noteDemand();
    if (this.#trouble) throw this.#notReady();
  }

  /** Runs `work` on the current build, and again on a later one should that build's tables have been pruned. */
  async use<Result>(work: (catalogue: Catalogue) => Result | Promise<Result>): Promise<Result> {
    const firstLook = this.#polling.noteDemand();
    if (firstLook) await firstLook;
    const catalogue = this.#current;
    if (!catalogue) throw this.#notReady();
    if ((this.#users.get(catalogue.graph) ?? 0) >= LIMITS.requestsInFlight) throw overloaded();
    this.#countUser(catalogue, 1);
    try {
      return await work(catalogue);
    } catch (error) {
      if (!isTableGone(error)) throw error;
      await this.refresh();
      if (this.#current === catalogue) throw this.#trouble ? this.#notReady() : error;
    } finally {
      this.#countUser(catalogue, -1);
    }
    return this.use(work);
  }

  /** Looks for a new build once any look under way has ended. Resolves with whether a catalogue is served. */
  async refresh(): Promise<boolean> {
    this.#lastLook = this.#lastLook.then(() => this.#look());
    await this.#lastLook;
    return this.#current !== null;
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await this.#lastLook;
    await Promise.all([this.pool.end(), this.#pollPool.end()]);
  }

  async #look(): Promise<void> {
    if (this.#closing.signal.aborted) return;
    try {
      const published = await readPublishedBuild(this.#pollPool);
      const isOtherLayout = published && published.layout !== MARTS_LAYOUT;
      // During an upgrade, a server of the older version goes on with the build that it has.
      const readable = isOtherLayout ? this.build : published;
      const build = readable ? withoutExpired(readable) : null;
      if (!isDeepStrictEqual(build, this.build ?? null)) this.#switchTo(build && (await this.#load(build)));
      this.#trouble = isOtherLayout ? 'other-layout' : build ? null : 'no-catalogue';
    } catch (error) {
      if (this.#closing.signal.aborted) return;
      if (this.#trouble !== 'database-unavailable') this.#log.warn({ err: error }, 'cannot read the catalogue');
      this.#trouble = 'database-unavailable';
    }
  }

  async #load(build: PublishedBuild): Promise<Catalogue> {
    if (!this.#current && this.#trouble !== 'database-unavailable') this.#trouble = 'loading';
    return loadCatalogue(createMarts(this.pool, build), this.#current, {
      databaseUrl: this.#databaseUrl,
      signal: this.#closing.signal,
      isIdle: () => performance.now() - this.#lastUsedAt > IDLE_AFTER_MS,
    });
  }

  #switchTo(catalogue: Catalogue | null): void {
    const previous = this.#current;
    this.#current = catalogue;
    if (previous) this.#countUser(previous, 0);
    this.#log.info({ buildId: catalogue?.build.id ?? null }, 'serving a new build');
  }

  #countUser({ graph, freeGraph }: Catalogue, change: number): void {
    this.#lastUsedAt = performance.now();
    const users = (this.#users.get(graph) ?? 0) + change;
    this.#users.set(graph, users);
    if (users > 0 || graph === this.#current?.graph) return;
    this.#users.delete(graph);
    freeGraph();
  }

  #notReady(): ProblemError {
    const trouble = this.#trouble ?? 'loading';
    return new ProblemError(503, trouble, NOT_READY[trouble]);
  }
}
