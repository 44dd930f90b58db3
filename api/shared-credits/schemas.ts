import { z } from 'zod';
import { Filters } from '../filters/schemas.ts';
import { Page, PageQuery } from '../http/schemas.ts';
import { Count, Node } from '../nodes/schemas.ts';

export const SharedCreditsQuery = z.strictObject({ ...PageQuery.shape, ...Filters.shape });
export type SharedCreditsQuery = z.infer<typeof SharedCreditsQuery>;

export const SharedCredits = z
  .object({
    results: z.array(
      z.object({ node: Node, shared: Count.describe('Titles shared by two people, or people by two titles.') }),
    ),
    ...Page.shape,
  })
  .meta({ id: 'SharedCredits', description: 'One page, most shared first; ties go to the better known.' });
/** The reply of both `/collaborators` and `/related`. */
export type SharedCredits = z.infer<typeof SharedCredits>;
