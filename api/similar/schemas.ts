import { z } from 'zod';
import { Filters } from '../filters/schemas.ts';
import { limitParameter, queryList } from '../http/schemas.ts';
import { Person, Title } from '../nodes/schemas.ts';

export const MAX_SIMILAR_IDS = 50;

export const SimilarQuery = z.strictObject({
  ids: queryList(`From 1 to ${MAX_SIMILAR_IDS} titles`, 'tt0133093,tt0083658').nonoptional(),
  limit: limitParameter(200, 20),
  ...Filters.shape,
});

export const Suggestion = z
  .object({
    node: Title,
    reason: z.string().describe('Why it is suggested, as a sentence.'),
    links: z
      .array(z.object({ person: Person, favourite: Title }))
      .describe('Up to three people whom it shares with the titles that it is like, strongest first.'),
  })
  .meta({ id: 'Suggestion', description: 'A title that shares people with some others.' });
export type Suggestion = z.infer<typeof Suggestion>;

export const Suggestions = z
  .object({ results: z.array(Suggestion) })
  .meta({ id: 'Suggestions', description: 'Suggested titles, best first.' });
export type Suggestions = z.infer<typeof Suggestions>;
