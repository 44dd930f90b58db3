import { z } from 'zod';
import { limitParameter, Page, PageQuery, queryNumber } from '../api/http/schemas.ts';
import { Count, Edge, Node, Person, Title, TitleId } from '../api/nodes/schemas.ts';

export const Layout = z.enum([
  'imdb-ratings',
  'imdb-list',
  'letterboxd-diary',
  'letterboxd-ratings',
  'letterboxd-films',
  'letterboxd-list',
  'moviesgraph',
  'sheet',
]);
export type Layout = z.infer<typeof Layout>;

const Rating = z.number().min(0).max(10).nullable().describe('Your own rating, out of 10.');
const Day = z.iso.date().nullable().describe('The latest day on which it was seen, rated or added.');

export const ListRow = z.object({
  line: Count.describe('Its line in the imported file.'),
  id: TitleId.nullable(),
  name: z.string().nullable(),
  year: z.int().nullable(),
  rating: Rating,
  date: Day,
  seen: z.boolean(),
});
export type ListRow = z.infer<typeof ListRow>;

export const DateOrder = z.enum(['dmy', 'mdy', 'ymd']);
export type DateOrder = z.infer<typeof DateOrder>;

/** What settles a file that can be read in more than one way: the command's flags, and the console's choices. */
export const ImportOptions = z
  .strictObject({
    name: z.string(),
    seen: z.enum(['yes', 'no']),
    scale: queryNumber(z.literal([5, 10, 100])),
    dateOrder: DateOrder,
    encoding: z.string(),
  })
  .partial();
export type ImportOptions = z.infer<typeof ImportOptions>;
export type ImportOption = keyof ImportOptions;

export const ListParams = z.object({ name: z.string().meta({ description: "The list's name.", examples: ['diary'] }) });

export const ListSummary = z.object({
  name: z.string(),
  layout: Layout,
  description: z.string().describe('The layout in words, such as "a Letterboxd diary".'),
  importedAt: z.iso.datetime(),
  rows: Count.describe('The rows that were imported, rewatches included.'),
  total: Count.describe('The titles that they match in this build.'),
  seen: Count.describe('How many of those you have seen.'),
  unmatched: Count.describe('The titles that match nothing in this build, or more than one thing.'),
});
export type ListSummary = z.infer<typeof ListSummary>;

export const Lists = z.object({
  lists: z.array(ListSummary),
  unreadable: z.array(z.string()).describe('A sentence on each stored list that could not be opened.'),
});
export type Lists = z.infer<typeof Lists>;

export const ItemsQuery = PageQuery.extend({
  limit: limitParameter(1000, 100),
  sort: z.enum(['file', 'date', 'rating']).default('file').describe('As in the file, latest first, or best first.'),
});
export type ItemSort = z.infer<typeof ItemsQuery>['sort'];

export const ListItems = z.object({
  items: z.array(z.object({ node: Title, rating: Rating, date: Day, seen: z.boolean() })),
  unmatched: ListSummary.shape.unmatched,
  ...Page.shape,
});
export type ListItems = z.infer<typeof ListItems>;

export const UnmatchedRow = ListRow.extend({
  doubtful: z.boolean().describe('True when more than one title fits, false when none does.'),
  candidates: z.array(Title).describe('Up to five titles of that name or one like it, likeliest first.'),
});
export type UnmatchedRow = z.infer<typeof UnmatchedRow>;

export const UnmatchedRows = z.object({ rows: z.array(UnmatchedRow), ...Page.shape });
export type UnmatchedRows = z.infer<typeof UnmatchedRows>;

export interface ImportReport extends ListSummary {
  replaced: boolean;
  /** False until a first build is published; all rows are unmatched until then. */
  hasCatalogue: boolean;
  unmatchedRows: UnmatchedRow[];
  /** Lines that hold something, but name no title. */
  skippedLines: number[];
  /** A plain sheet's columns that mean nothing here, in case one was meant to. */
  unreadColumns: string[];
  /** The outcome in sentences. */
  notes: string[];
}

export const Mark = z.object({ id: TitleId, seen: z.boolean(), rating: Rating });
export type Mark = z.infer<typeof Mark>;

export const Marks = z.object({ marks: z.array(Mark) });
export type Marks = z.infer<typeof Marks>;

export const ListGraph = z.object({
  nodes: z.array(Node),
  edges: z.array(Edge),
  omitted: Count.describe('How many titles `limit` left out; those rated lowest go first.'),
});
export type ListGraph = z.infer<typeof ListGraph>;

const WatchedPerson = z.object({
  node: Person,
  seen: Count.describe("How many of the list's seen titles credit them in this role."),
  meanRating: Rating.describe('Your mean rating of those titles.'),
});
export type WatchedPerson = z.infer<typeof WatchedPerson>;

export const MostWatched = z.object({ actors: z.array(WatchedPerson), directors: z.array(WatchedPerson) });
export type MostWatched = z.infer<typeof MostWatched>;

const Suggestion = z.object({
  node: Title,
  reason: z.string().describe('Why it is suggested, as a sentence.'),
  links: z
    .array(z.object({ person: Person, favourite: Title }))
    .describe('Up to three people whom it shares with your favourites, strongest first.'),
});
export type Suggestion = z.infer<typeof Suggestion>;

export const Suggestions = z.object({ results: z.array(Suggestion) });
export type Suggestions = z.infer<typeof Suggestions>;
