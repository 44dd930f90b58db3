import { z } from 'zod';
import { WANTED_KINDS } from '../../matching/kinds.ts';
import { Title } from '../nodes/schemas.ts';

const MatchItem = z.strictObject({
  name: z.string().max(5000).describe("A title's name as any service writes it, or the name of a video file."),
  year: z.int().min(0).max(9999).nullish(),
  kind: z
    .enum(WANTED_KINDS)
    .nullish()
    .describe("One of IMDb's kinds, `film` or `series`. `likelyFilm` prefers a film, but does not rule out a series."),
});

export const MatchRequest = z.strictObject({ items: z.array(MatchItem).max(1000) }).meta({
  examples: [{ items: [{ name: 'Matrix, The', year: 1999 }, { name: 'Heat.1995.1080p.mkv' }] }],
});

const MatchResult = z
  .object({
    status: z.enum(['matched', 'doubtful', 'none']).describe('`doubtful` means that a person has to choose.'),
    exact: z.boolean().describe('True when the title has this very name, and this year if one was given.'),
    node: Title.nullable().describe('The title, when the status is `matched`.'),
    candidates: z.array(Title).describe('Up to five other titles that the item may mean, likeliest first.'),
  })
  .meta({ id: 'MatchResult', description: 'The title that a name means, or why none was picked.' });

export const MatchResults = z.object({ results: z.array(MatchResult).describe('One for each item, in order.') });
