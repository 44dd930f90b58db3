import { z } from 'zod';
import { ID_DIGITS } from '../../core/ids.ts';

const id = (prefix: string, example: string, what: string): z.ZodString =>
  z
    .string()
    .regex(new RegExp(`^${prefix}${ID_DIGITS}$`), `must be the IMDb id of ${what}, such as ${example}`)
    .meta({ description: `The IMDb id of ${what}.`, examples: [example] });

export const TitleId = id('tt', 'tt0133093', 'a title');
const PersonId = id('nm', 'nm0000206', 'a person');
export const NodeId = id('(?:tt|nm)', 'nm0000206', 'a title or a person');

export const Count = z
  .int()
  .nonnegative()
  .meta({ examples: [2] });

export const FactValue = z.union([z.string(), z.number(), z.boolean(), z.array(z.string())]);
export type FactValue = z.infer<typeof FactValue>;

const Facts = z
  .record(z.string(), FactValue)
  .describe("The server's own data on it, by the names that `/meta` declares. Facts that it lacks are left out.");

const such = <Schema extends z.ZodType>(schema: Schema, example: z.output<Schema>): Schema =>
  schema.meta({ examples: [example] });

/**
 * What is read from the `titles` and `people` marts: each field is the column of that name, in snake case.
 * The query, the mapping of its rows and the schemas all follow from this.
 */
export const NODE_COLUMNS = {
  title: {
    id: TitleId,
    name: such(z.string(), 'The Matrix'),
    originalName: such(z.string(), 'The Matrix').nullable().describe('The name in the original language.'),
    kind: such(z.string(), 'movie').describe("IMDb's title type, such as `movie` or `tvSeries`."),
    year: such(z.int(), 1999).nullable().describe('The year of release, or the first year of a series.'),
    endYear: such(z.int(), 2004).nullable().describe('The last year of a series.'),
    runtimeMinutes: such(z.int(), 136).nullable(),
    genres: such(z.array(z.string()), ['Action', 'Sci-Fi']),
    rating: such(z.number(), 7.5).nullable().describe('The mean rating out of 10; null when unrated.'),
    votes: Count.nullable().describe('The number of ratings; null when unrated.'),
    degree: Count.describe('How many people it credits in the whole catalogue.'),
  },
  person: {
    id: PersonId,
    name: such(z.string(), 'Keanu Reeves'),
    birthYear: such(z.int(), 1964).nullable(),
    deathYear: z.int().nullable(),
    knownFor: such(z.string(), 'The Matrix').nullable().describe('The name of their best-known title.'),
    knownForId: TitleId.nullable().describe('The id of that title.'),
    degree: Count.describe('How many titles credit them in the whole catalogue.'),
  },
};

export const Title = z
  .object({ type: z.literal('title'), ...NODE_COLUMNS.title, facts: Facts })
  .meta({ id: 'Title', description: 'A film or a series.' });
export type Title = z.infer<typeof Title>;

export const Person = z
  .object({ type: z.literal('person'), ...NODE_COLUMNS.person, facts: Facts })
  .meta({ id: 'Person', description: 'Someone with at least one credit.' });
export type Person = z.infer<typeof Person>;

export const Node = z
  .discriminatedUnion('type', [Title, Person])
  .meta({ id: 'Node', description: 'A title or a person.' });
export type Node = z.infer<typeof Node>;

export const Edge = z
  .object({
    titleId: TitleId,
    personId: PersonId,
    roles: z.array(z.string()),
    characters: z.array(z.string()),
    billing: z.int().describe("The person's first place in the title's credits; 1 is the top."),
  })
  .meta({
    id: 'Edge',
    description: 'All that one person did on one title.',
    examples: [{ titleId: 'tt0133093', personId: 'nm0000206', roles: ['actor'], characters: ['Neo'], billing: 1 }],
  });
export type Edge = z.infer<typeof Edge>;

export const TitleParams = z.object({ id: TitleId });
export const PersonParams = z.object({ id: PersonId });
