export const formatCount = (count: number): string => count.toLocaleString('en');

/** "1 title", "2,000 titles"; give the plural when it is not the noun with an s. */
export const countOf = (count: number, noun: string, plural = `${noun}s`): string =>
  `${formatCount(count)} ${count === 1 ? noun : plural}`;

/** A day of the calendar, which is the same in every time zone. */
export const formatDay = (day: string, dateStyle: 'medium' | 'long'): string =>
  new Date(day).toLocaleDateString('en-GB', { dateStyle, timeZone: 'UTC' });

/** "videoGame" and "archive_footage" become "Video game" and "Archive footage". */
export const inWords = (code: string): string =>
  code
    .replace(/_|(?<=[a-z])(?=[A-Z])/g, ' ')
    .toLowerCase()
    .replace(/^tv |^./, (start) => start.toUpperCase());

export const describeCounts = ({ titles, people, credits }: Record<'titles' | 'people' | 'credits', number>): string =>
  `${countOf(titles, 'title')}, ${countOf(people, 'person', 'people')} and ${countOf(credits, 'credit')}`;
