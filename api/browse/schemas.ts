import { z } from 'zod';
import { MAX_FACET_VALUES } from '../facts/schemas.ts';
import { Filters, Year } from '../filters/schemas.ts';
import { Order, Page, PageQuery, queryList, queryNumber } from '../http/schemas.ts';
import { Count, Person, Title } from '../nodes/schemas.ts';

const Amount = queryNumber(z.int().min(0)).optional();

const sortBy = (...sorts: string[]): z.ZodDefault<z.ZodString> =>
  z
    .string()
    .regex(new RegExp(`^(?:${sorts.join('|')}|fact\\.\\w+)$`), `must be one of ${sorts.join(', ')}, or fact.NAME`)
    .default('votes');

const BrowseQuery = z.object({
  ...PageQuery.shape,
  order: Order.default('desc').describe('Either way, unknown values come last and ties go to the better known.'),
  facets: z
    .preprocess((value) => (value === 'true' ? true : value === 'false' ? false : value), z.boolean())
    .optional()
    .describe('Also count the matches on all pages by each value that can be filtered on.'),
  ...Filters.shape,
});

// These two are loose, since `fact.NAME` differs from build to build. The routes refuse whatever else is unknown.
export const TitlesQuery = z.looseObject({
  sort: sortBy('votes', 'rating', 'year').describe(
    '`votes`, `rating`, `year` or `fact.NAME`. With `rating`, set `minVotes` too, or obscure titles come first.',
  ),
  ...BrowseQuery.shape,
  people: queryList('Only titles that credit all of these people', 'nm0000206,nm0000401'),
  maxVotes: Amount.describe('Only titles with at most this many votes. An unrated title has none.'),
  runtimeFrom: Amount.describe('Only titles of at least this many minutes.'),
  runtimeTo: Amount.describe('Only titles of at most this many minutes.'),
});
export type TitlesQuery = z.infer<typeof TitlesQuery>;

export const PeopleQuery = z.looseObject({
  sort: sortBy('votes', 'titles').describe(
    '`votes` adds up the votes of their titles that pass the filters, and `titles` counts those. Or `fact.NAME`.',
  ),
  ...BrowseQuery.shape,
  bornFrom: Year.describe('Only people born in this year or later.'),
  bornTo: Year.describe('Only people born in this year or earlier.'),
});
export type PeopleQuery = z.infer<typeof PeopleQuery>;

const countsOf = <Value extends z.ZodType>(value: Value): z.ZodArray<z.ZodObject<{ value: Value; count: z.ZodInt }>> =>
  z.array(z.object({ value, count: Count }));

const FactFacets = z
  .record(z.string(), countsOf(z.union([z.string(), z.number(), z.boolean()])))
  .describe(
    `Most common first, for each fact that has at most ${MAX_FACET_VALUES} values. Links and images have none.`,
  );
export type FactFacets = z.infer<typeof FactFacets>;

export const TitleFacets = z
  .object({
    genres: countsOf(z.string()).describe('Most common first. A title counts in each of its genres.'),
    kinds: countsOf(z.string()).describe('Most common first.'),
    decades: countsOf(z.int()).describe('In order, each by its first year.'),
    facts: FactFacets,
  })
  .meta({ id: 'TitleFacets', description: 'How many of the matches have each value. Counts of 0 are left out.' });
export type TitleFacets = z.infer<typeof TitleFacets>;

export const TitlePage = z
  .object({ results: z.array(Title), ...Page.shape, facets: TitleFacets.optional() })
  .meta({ id: 'TitlePage', description: 'One page of titles.' });
export type TitlePage = z.infer<typeof TitlePage>;

export const PersonPage = z
  .object({ results: z.array(Person), ...Page.shape, facets: z.object({ facts: FactFacets }).optional() })
  .meta({ id: 'PersonPage', description: 'One page of people.' });
export type PersonPage = z.infer<typeof PersonPage>;
