import { z } from 'zod';
import { ID_DIGITS } from '../../core/ids.ts';
import { BEST_KNOWN_COUNT } from '../graph/summary.ts';
import { limitParameter } from '../http/schemas.ts';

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

export const Title = z
  .object({
    id: TitleId,
    type: z.literal('title'),
    name: z.string(),
    originalName: z.string().nullable().describe('The name in the original language.'),
    kind: z.string().describe("IMDb's title type, such as `movie` or `tvSeries`."),
    year: z.int().nullable().describe('The year of release, or the first year of a series.'),
    endYear: z.int().nullable().describe('The last year of a series.'),
    runtimeMinutes: z.int().nullable(),
    genres: z.array(z.string()),
    rating: z.number().nullable().describe('The mean rating out of 10; null when unrated.'),
    votes: Count.nullable().describe('The number of ratings; null when unrated.'),
    degree: Count.describe('How many people it credits in the whole catalogue.'),
  })
  .meta({
    id: 'Title',
    description: 'A film or a series.',
    examples: [
      {
        id: 'tt0133093',
        type: 'title',
        name: 'The Matrix',
        originalName: 'The Matrix',
        kind: 'movie',
        year: 1999,
        endYear: null,
        runtimeMinutes: 136,
        genres: ['Action', 'Sci-Fi'],
        rating: null,
        votes: null,
        degree: 6,
      },
    ],
  });
export type Title = z.infer<typeof Title>;

export const Person = z
  .object({
    id: PersonId,
    type: z.literal('person'),
    name: z.string(),
    birthYear: z.int().nullable(),
    deathYear: z.int().nullable(),
    knownFor: z.string().nullable().describe('The name of their best-known title.'),
    degree: Count.describe('How many titles credit them in the whole catalogue.'),
  })
  .meta({
    id: 'Person',
    description: 'Someone with at least one credit.',
    examples: [
      {
        id: 'nm0000206',
        type: 'person',
        name: 'Keanu Reeves',
        birthYear: 1964,
        deathYear: null,
        knownFor: 'The Matrix',
        degree: 5,
      },
    ],
  });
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

export const BestKnownQuery = z.strictObject({ limit: limitParameter(BEST_KNOWN_COUNT, 25) });
export const BestKnown = z
  .object({ results: z.array(Title) })
  .meta({ id: 'BestKnown', description: 'Titles by votes, then by degree.' });
export type BestKnown = z.infer<typeof BestKnown>;
