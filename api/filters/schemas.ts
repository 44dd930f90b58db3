import { z } from 'zod';
import { queryList, queryNumber } from '../http/schemas.ts';

export const LAST_YEAR = 9999;
export const Year = queryNumber(z.int().min(0).max(LAST_YEAR)).optional();

export const Filters = z.strictObject({
  roles: queryList('Follow only credits with any of these roles', 'actor,actress'),
  kinds: queryList('Only titles of these kinds', 'movie,tvMovie'),
  genres: queryList('Only titles with any of these genres', 'Action,Sci-Fi'),
  yearFrom: Year.describe('Only titles from this year on.'),
  yearTo: Year.describe('Only titles up to and including this year.'),
  minVotes: queryNumber(z.int().min(0)).optional().describe('Only titles with at least this many votes.'),
  minRating: queryNumber(z.number().min(0).max(10)).optional().describe('Only titles rated at least this.'),
});
export type Filters = z.infer<typeof Filters>;
