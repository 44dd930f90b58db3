import pg from 'pg';
import type { NodeColumn } from './read-postings.ts';

/** Keeps the policy's header within what proxies allow. Pictures on the hosts that have fewest are not shown. */
const MAX_HOSTS = 50;

/** Nothing that means more to a content security policy, such as a star, a space or a semicolon. */
const PLAIN_ORIGIN = /^https?:\/\/[a-z0-9.-]+(?::\d+)?$/;

/** How its URLs begin, up to the path, most common first. */
export function imageHostsSql({ table, name }: NodeColumn): string {
  const url = pg.escapeIdentifier(name);
  return `
    select split_part(${url}, '/', 1) || '//' || split_part(${url}, '/', 3) as start
    from ${table} where ${url} is not null group by 1 order by count(*) desc, 1 limit ${20 * MAX_HOSTS}`;
}

export function readHosts(rows: { start: string }[]): string[] {
  const origins = rows.flatMap(({ start }) => (URL.canParse(start) ? new URL(start).origin : []));
  return [...new Set(origins)].filter((origin) => PLAIN_ORIGIN.test(origin)).slice(0, MAX_HOSTS);
}
