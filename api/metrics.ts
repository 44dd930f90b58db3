import { Gauge, Histogram, type Registry } from 'prom-client';
import type { LiveCatalogue } from './catalogue/live-catalogue.ts';
import type { Scheduler } from './graph/scheduler.ts';
import type { Api } from './http/api.ts';

export function collectMetrics(api: Api, registry: Registry, live: LiveCatalogue, scheduler: Scheduler): void {
  const registers = [registry];
  const gauge = (name: string, help: string, read: () => number): Gauge =>
    new Gauge({
      name: `moviesgraph_${name}`,
      help,
      registers,
      collect() {
        this.set(read());
      },
    });
  gauge('pool_connections', 'Open database connections.', () => live.pool.totalCount);
  gauge('pool_idle_connections', 'Open database connections that are not in use.', () => live.pool.idleCount);
  gauge('pool_waiting_requests', 'Queries that wait for a connection.', () => live.pool.waitingCount);
  gauge('graph_jobs', 'Searches of the graph that are under way.', () => scheduler.size);
  gauge('served_build_age_seconds', 'Time since the served build was made; NaN without one.', () =>
    live.build ? (Date.now() - live.build.builtAt.getTime()) / 1000 : Number.NaN,
  );

  const durations = new Histogram({
    name: 'moviesgraph_http_request_duration_seconds',
    help: 'Time to answer a request.',
    labelNames: ['method', 'route', 'status'],
    buckets: [0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.25, 1, 5],
    registers,
  });
  api.addHook('onResponse', (request, reply, done) => {
    // The route's pattern, never the URL, which would make a series per id.
    const labels = { method: request.method, route: request.routeOptions.url ?? 'none', status: reply.statusCode };
    durations.observe(labels, reply.elapsedTime / 1000);
    done();
  });
}
