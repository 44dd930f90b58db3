import { withoutExpired } from '../api/catalogue/expiry.ts';
import { createPool } from '../db/connections.ts';
import { createMarts, type Marts } from '../db/marts.ts';
import { readPublishedBuild } from '../db/published-build.ts';

/** Lends the published build, or null before the first one, to work that has no need of the graph. */
export async function withMarts<T>(
  databaseUrl: string,
  work: (marts: Marts | null) => Promise<T>,
  signal?: AbortSignal,
): Promise<T> {
  const pool = createPool(databaseUrl, { max: 2 });
  try {
    const build = await readPublishedBuild(pool);
    if (!build) return await work(null);
    const marts = createMarts(pool, withoutExpired(build));
    return await work({
      ...marts,
      query(text, values) {
        signal?.throwIfAborted();
        return marts.query(text, values);
      },
    });
  } finally {
    await pool.end();
  }
}
