import { z } from 'zod';
import { FactDeclaration } from '../facts/schemas.ts';
import { Count } from '../nodes/schemas.ts';

export const Meta = z
  .object({
    buildId: z.string(),
    builtAt: z.iso.datetime(),
    snapshotDate: z.iso.date().nullable().describe('The day of the dumps, when they say.'),
    source: z.enum(['demo', 'imdb', 'mirror', 'folder']),
    attribution: z.string().describe('Show it wherever you show the data.'),
    counts: z.object({ titles: Count, people: Count, credits: Count }),
    roles: z.array(z.string()).describe('The roles that occur in this catalogue.'),
    kinds: z.array(z.string()).describe('The kinds that occur in this catalogue.'),
    genres: z.array(z.string()).describe('The genres that occur in this catalogue.'),
    years: z.object({ from: z.int(), to: z.int() }).nullable().describe('The first and last year of any title.'),
    rated: z.boolean().describe('Whether any title has a rating.'),
    episodes: z.boolean().describe('Whether the episodes of series are loaded.'),
    facts: z.array(FactDeclaration).describe('The facts that nodes may have.'),
    lists: z.boolean().describe('Whether this server offers `/lists`, which only its own machine may read.'),
  })
  .meta({ id: 'Meta', description: 'The catalogue that is being served.' });
export type Meta = z.infer<typeof Meta>;
