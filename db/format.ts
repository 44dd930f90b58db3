import type { PublishedBuild } from './published-build.ts';

export const formatCount = (count: number): string => count.toLocaleString('en');

/** "1 row", "2,000 rows". */
export const countOf = (count: number, noun: string, plural = `${noun}s`): string =>
  `${formatCount(count)} ${count === 1 ? noun : plural}`;

export const describeCounts = ({ titles, people, credits }: PublishedBuild['counts']): string =>
  `${countOf(titles, 'title')}, ${countOf(people, 'person', 'people')} and ${countOf(credits, 'credit')}`;
