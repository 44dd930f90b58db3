import { z } from 'zod';
import { Count, Person } from '../nodes/schemas.ts';

export const PuzzleQuery = z.strictObject({
  date: z.iso
    .date('must be a day such as 2026-03-14')
    .meta({ description: "The day, in the player's own calendar.", examples: ['2026-03-14'] }),
});

export const Puzzle = z
  .object({
    from: Person,
    to: Person,
    par: Count.describe('The number of titles on a shortest path between the two.'),
  })
  .meta({ id: 'Puzzle', description: 'Two well-known people whom a path joins.' });
export type Puzzle = z.infer<typeof Puzzle>;
