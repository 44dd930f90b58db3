import type { PublishedBuild } from '../../db/published-build.ts';

/** A server may go on with one build for years. What is left of it gets an id of its own, so that no cache keeps the rest. */
export function withoutExpired(build: PublishedBuild): PublishedBuild {
  const exposure = build.exposure.filter(({ expiresAt = Infinity }) => expiresAt > Date.now());
  const expired = build.exposure.length - exposure.length;
  return expired > 0 ? { ...build, id: `${build.id}.${expired}-expired`, exposure } : build;
}
