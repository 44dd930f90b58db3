import { z } from 'zod';
import { Person } from '../nodes/schemas.ts';

export const Centres = z
  .object({ results: z.array(z.object({ node: Person, mean: z.number().describe('As `/distances` gives it.') })) })
  .meta({ id: 'Centres', description: 'The people who are closest to everyone else, closest first.' });
export type Centres = z.infer<typeof Centres>;
