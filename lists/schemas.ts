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
  'letterboxd-export',
  'netflix-history',
  'netflix-activity',
  'netflix-ratings',
  'yamtrack',
  'marks',
  'moviesgraph',
  'sheet',
]);
export type Layout = z.infer<typeof Layout>;

const Rating = z.number().min(0).max(10).nullable().describe('Your own rating, out of 10.');
const Day = z.iso.date().nullable().describe('The latest day on which it was seen, rated or added.');

const RowTitle = z.object({
  id: TitleId.nullable(),
  name: z.string().nullable(),
  year: z.int().nullable(),
  kind: z.string().nullable().describe('As `POST /match` takes it, when the file gives one.'),
});
/** What a row says of its title. */
export type RowTitle = z.infer<typeof RowTitle>;

export const Choice = z.object({
  row: RowTitle.describe('The row, as a listing of rows gives it.'),
  title: TitleId.nullable().describe('The title that it means, or null to leave it unmatched.'),
});
export type Choice = z.infer<typeof Choice>;

export const ListRow = z.object({
  line: Count.describe('Its line in the imported file.'),
  ...RowTitle.shape,
  rating: Rating,
  date: Day,
  seen: z.boolean(),
});
export type ListRow = z.infer<typeof ListRow>;

export const DateOrder = z.enum(['dmy', 'mdy', 'ymd']);
export type DateOrder = z.infer<typeof DateOrder>;

/** What settles a file that can be read in more than one way: the command's flags, and the form's fields. */
export const ImportOptions = z
  .strictObject({
    name: z.string(),
    seen: z.enum(['yes', 'no']),
    scale: queryNumber(z.literal([5, 10, 100])),
    dateOrder: DateOrder,
    encoding: z.string(),
    entry: z.string(),
    sheet: z.string(),
    profile: z.string(),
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
  inexact: Count.describe('The matches whose name or year differs, and that you have not yet settled.'),
  chosen: Count.describe('The matches that you chose or confirmed.'),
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
  items: z.array(
    z.object({
      node: Title,
      rating: Rating,
      date: Day,
      seen: z.boolean(),
      exact: z.boolean().describe('False when one of its rows gives another name or year.'),
    }),
  ),
  unmatched: ListSummary.shape.unmatched,
  ...Page.shape,
});
export type ListItems = z.infer<typeof ListItems>;

export const ReviewRow = ListRow.extend({
  doubtful: z.boolean().describe('True when a title fits, but a person has to choose.'),
  chosen: z.boolean().describe('True when you have chosen its title, or refused them all.'),
  verdict: z.string().describe('How it fared, in words that follow its name, such as "may be any of".'),
  node: Title.nullable().describe('The title that it matches.'),
  candidates: z.array(Title).describe('Up to five titles of that name or one like it, likeliest first.'),
});
export type ReviewRow = z.infer<typeof ReviewRow>;

export const ReviewRows = z.object({ rows: z.array(ReviewRow), ...Page.shape });
export type ReviewRows = z.infer<typeof ReviewRows>;

/** What a file holds besides its rows. */
export interface Unread {
  /** Lines that hold something, but name no title or are broken JSON. */
  skippedLines: number[];
  /** Lines of a trailer, a false start, another profile, a book or a game. */
  leftOutLines: number[];
  /** Lines with cells past the last heading. */
  overlongLines: number[];
  /** A plain sheet's columns that mean nothing here, in case one was meant to. */
  unreadColumns: string[];
  /** The other lists in an archive. */
  unreadEntries: string[];
}

export interface ImportReport extends ListSummary, Pick<Unread, 'skippedLines' | 'unreadColumns'> {
  replaced: boolean;
  /** False until a first build is published; all rows are unmatched until then. */
  hasCatalogue: boolean;
  /** The first few. */
  unmatchedRows: ReviewRow[];
  inexactRows: ReviewRow[];
  /** The outcome in sentences. */
  notes: string[];
}

export const Mark = z.object({ id: TitleId, seen: z.boolean(), rating: Rating });
export type Mark = z.infer<typeof Mark>;

export const Marks = z.object({ marks: z.array(Mark) });
export type Marks = z.infer<typeof Marks>;

export const NewMark = z.strictObject({
  seen: z.boolean().describe('False marks it as wanted.'),
  rating: z.number().min(0).max(10).optional().describe('Out of 10. A title that is rated is seen.'),
});
export type NewMark = z.infer<typeof NewMark>;

const ListMark = Mark.omit({ id: true }).extend({ list: z.string() });

export const TitleMarks = z.object({
  own: ListMark.nullable().describe('The mark that you made by hand.'),
  others: z.array(ListMark).describe('What each of your other lists says, if it has the title.'),
});
export type TitleMarks = z.infer<typeof TitleMarks>;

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
