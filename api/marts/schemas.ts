import { z } from 'zod';
import { PageQuery } from '../http/schemas.ts';

export const ServedMarts = z
  .object({
    results: z.array(
      z.object({
        name: z.string(),
        description: z.string().nullable(),
        attribution: z.string().nullable().describe('Show it wherever you show the data.'),
        key: z.array(z.string()).describe('The columns that identify a row, and that the rows are sorted by.'),
        columns: z.array(
          z.object({
            name: z.string(),
            label: z.string(),
            description: z.string().nullable(),
            type: z.string().describe("PostgreSQL's, as the model declares it."),
          }),
        ),
      }),
    ),
  })
  .meta({ id: 'ServedMarts', description: 'The marts whose models have `serve: true`.' });

export const MartParams = z.object({
  name: z.string().meta({ description: "The mart's name.", examples: ['awards'] }),
});

/** Loose, since each column is a parameter. The route refuses whatever else is unknown. */
export const MartQuery = z.looseObject(PageQuery.shape);

export const MartRows = z
  .object({
    results: z.array(z.record(z.string(), z.unknown())),
    nextCursor: z.string().nullable().describe('Pass it as `cursor` until it is null, even after a short page.'),
  })
  .meta({ id: 'MartRows', description: "One page of a mart's rows, in key order." });
