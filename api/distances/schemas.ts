import { z } from 'zod';
import { Count } from '../nodes/schemas.ts';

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
