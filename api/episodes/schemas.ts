import { z } from 'zod';
import { Page } from '../http/schemas.ts';
import { NODE_COLUMNS } from '../nodes/schemas.ts';

const { id, name, year, rating, votes } = NODE_COLUMNS.title;

export const Episode = z
  .object({
    id,
    season: z.int().nullable(),
    episode: z.int().nullable().describe('Its number within its season.'),
    name,
    year: year.describe('The year in which it was first shown.'),
    rating,
    votes,
  })
  .meta({ id: 'Episode', description: 'An episode of a series. It is not a node of the graph.' });
export type Episode = z.infer<typeof Episode>;

export const Episodes = z
  .object({ results: z.array(Episode), ...Page.shape })
  .meta({ id: 'Episodes', description: 'One page of episodes, in order. Those without a number come last.' });
export type Episodes = z.infer<typeof Episodes>;
