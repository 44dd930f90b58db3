import { z } from 'zod';
import { Filters } from '../filters/schemas.ts';
import { PageQuery, queryNumber } from '../http/schemas.ts';
import { Count, PersonParams } from '../nodes/schemas.ts';

export const AtDistanceParams = PersonParams.extend({
  degree: queryNumber(z.int().min(0).max(1_000_000)).describe('1 for those who share a title with the person.'),
});
export const AtDistanceQuery = z.strictObject({ ...PageQuery.shape, ...Filters.shape });

export const Distances = z
  .object({
    histogram: z.array(Count).describe('How many people are at each degree. Degree 0 is the person alone.'),
    unreachable: Count.describe('How many people no path reaches.'),
    mean: z.number().describe('The mean degree of everyone in `histogram`.'),
  })
  .meta({
    id: 'Distances',
    description: 'How far everyone is from one person.',
    examples: [{ histogram: [1, 3, 6], unreachable: 2, mean: 1.5 }],
  });
export type Distances = z.infer<typeof Distances>;
