import { z } from 'zod';
import { limitParameter } from '../http/schemas.ts';
import { Person, Title } from '../nodes/schemas.ts';

export const SearchQuery = z.strictObject({
  q: z
    .string()
    .max(1000, 'must be at most 1,000 characters')
    .refine((text) => text.trim() !== '', 'must hold more than spaces')
    .refine((text) => !text.includes('\0'), 'must not hold a NUL character')
    .meta({
      description:
        'A name or a part of one, a character, or an IMDb id or URL. A year, a kind or a person may go with it.',
      examples: ['the matrix'],
    }),
  type: z.enum(['title', 'person']).optional().describe('Only titles, or only people.'),
  limit: limitParameter(100, 10),
  match: z
    .enum(['best', 'contains'])
    .default('best')
    .describe('`best` forgives spelling. `contains` finds the text as typed, in any letter case, best known first.'),
});
export type SearchQuery = z.infer<typeof SearchQuery>;

const Why = z.object({
  matchedName: z.string().nullable().describe('The original or local title that matched; null when `name` itself did.'),
  matchedBy: z
    .enum(['name', 'id', 'credit', 'character', 'initials', 'number'])
    .describe(
      'How the query was read: as a name, an IMDb id, a title with one of its people, a character, initials, or a ' +
        'number in a series.',
    ),
  matchedPerson: Person.pick({ id: true, name: true })
    .nullable()
    .describe('The person whom the query named beside the title, or who played the character.'),
  reason: z.string().meta({
    description: 'Why it matched, in a line for a reader.',
    examples: ['Neo, played by Keanu Reeves'],
  }),
});
export type Why = z.infer<typeof Why>;

export const SearchResult = z
  .discriminatedUnion('type', [Title.extend(Why.shape), Person.extend(Why.shape)])
  .meta({ id: 'SearchResult', description: 'A title or a person, with why it matched.' });
export type SearchResult = z.infer<typeof SearchResult>;

export const SearchResults = z
  .object({ results: z.array(SearchResult).describe('Best first.') })
  .meta({ id: 'SearchResults', description: 'What a search found.' });
export type SearchResults = z.infer<typeof SearchResults>;
