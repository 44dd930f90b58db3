import { z } from 'zod';
import { Filters } from '../filters/schemas.ts';
import { Page, PageQuery, queryList } from '../http/schemas.ts';
import { Count, Person, Title } from '../nodes/schemas.ts';

export const RelatedQuery = z.strictObject({ ...PageQuery.shape, ...Filters.shape });
export type RelatedQuery = z.infer<typeof RelatedQuery>;

export const CollaboratorsQuery = RelatedQuery.extend({
  theirRoles: queryList('Takes the place of `roles` for the other person', 'director'),
});

export const Collaborators = z
  .object({
    results: z.array(
      z.object({
        node: Person,
        shared: Count.describe('How many titles the two share.'),
        titles: z.array(Title).describe('The best-known three of those.'),
      }),
    ),
    ...Page.shape,
  })
  .meta({ id: 'Collaborators', description: 'One page, most titles shared first; ties go to the better known.' });
export type Collaborators = z.infer<typeof Collaborators>;

export const RelatedTitles = z
  .object({
    results: z.array(z.object({ node: Title, shared: Count.describe('How many people the two share.') })),
    ...Page.shape,
  })
  .meta({ id: 'RelatedTitles', description: 'One page, most people shared first; ties go to the better known.' });
export type RelatedTitles = z.infer<typeof RelatedTitles>;

/** What the replies of `/collaborators` and `/related` have in common. */
export interface SharedCredits extends Page {
  results: { node: Title | Person; shared: number }[];
}
