import { z } from 'zod';

export const Problem = z
  .object({
    type: z.string().describe('Always `about:blank`: `status` and `code` say what kind of problem it is.'),
    title: z.string(),
    status: z.int(),
    detail: z.string().describe('The cause and the remedy, fit to show to a person.'),
    code: z.string().describe('A stable name for programs, such as `invalid-request`, `not-found` or `stale-cursor`.'),
    errors: z
      .array(z.object({ field: z.string(), message: z.string() }))
      .optional()
      .describe('Each wrong field of an invalid request.'),
    requestId: z.string().optional().describe("Finds the request in the server's log."),
  })
  .meta({
    id: 'Problem',
    description: 'An error, as RFC 9457 describes.',
    examples: [
      {
        type: 'about:blank',
        title: 'Not Found',
        status: 404,
        detail: 'tt0000000 is not in the catalogue.',
        code: 'not-found',
      },
    ],
  });
export type Problem = z.infer<typeof Problem>;

// Stricter than z.coerce, which reads a space as 0 and "0x10" as 16.
const fromDecimal = (value: unknown): unknown =>
  typeof value === 'string' && /^\s*-?\d+(\.\d+)?\s*$/.test(value) ? Number(value) : value;

/** A number in a query string. */
export function queryNumber<Schema extends z.ZodType>(schema: Schema): z.ZodPreprocess<Schema> {
  return z.preprocess(fromDecimal, schema);
}

/** A comma-separated list in a query string. Repeating the parameter adds to it. */
export const queryList = (description: string, example: string): z.ZodOptional<z.ZodPreprocess<z.ZodString>> =>
  z
    .preprocess((value) => (Array.isArray(value) ? value.join(',') : value), z.string())
    .optional()
    .describe(`${description}, comma-separated, such as \`${example}\`.`);

export const limitParameter = (max: number, fallback: number): z.ZodPrefault<z.ZodPreprocess<z.ZodInt>> =>
  queryNumber(z.int().min(1).max(max)).prefault(fallback).describe('How many to return at most.');

export const PageQuery = z.strictObject({
  limit: limitParameter(200, 25),
  cursor: z.string().optional().describe('The `nextCursor` of the page before. Keep the sort and filters the same.'),
});
export type PageQuery = z.infer<typeof PageQuery>;

export const Page = z.object({
  total: z.int().nonnegative().describe('How many there are on all pages together.'),
  nextCursor: z.string().nullable().describe('Pass it as `cursor` for the next page; null on the last.'),
});
export type Page = z.infer<typeof Page>;

export const Order = z.enum(['desc', 'asc']);
export type Order = z.infer<typeof Order>;
