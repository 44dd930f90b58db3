import type { FastifySchemaCompiler } from 'fastify';
import { z } from 'zod';
import { invalidFields } from './problem.ts';

const MAX_ERRORS = 10;

function explain(issue: z.core.$ZodIssue, schema: z.ZodType, part: string): { field: string; message: string }[] {
  if (issue.code !== 'unrecognized_keys') return [{ field: issue.path.join('.') || part, message: issue.message }];
  const known = schema instanceof z.ZodObject ? Object.keys(schema.shape) : [];
  const message = `is unknown; ${known.length > 0 ? `use ${known.join(', ')}` : 'this request takes no parameters'}`;
  return issue.keys.map((field) => ({ field, message }));
}

function plainMessage(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.input === undefined) return 'is required';
  const unit = issue.origin === 'string' ? ' characters' : issue.origin === 'array' ? ' items' : '';
  const verb = unit ? 'have' : 'be';
  if (issue.code === 'too_big') return `must ${verb} at most ${issue.maximum}${unit}`;
  if (issue.code === 'too_small') return `must ${verb} at least ${issue.minimum}${unit}`;
  if (issue.code === 'invalid_value') return `must be one of ${issue.values.join(', ')}`;
  if (issue.code === 'invalid_type') return `must be one ${issue.expected === 'int' ? 'whole number' : issue.expected}`;
  return undefined;
}

/** A form sends `limit=` for a field left empty, which means the same as leaving it out. */
function dropEmpty(query: Record<string, unknown>, schema: z.ZodType): void {
  if (!(schema instanceof z.ZodObject)) return;
  for (const name in query) if (query[name] === '' && Object.hasOwn(schema.shape, name)) delete query[name];
}

export const compileValidator: FastifySchemaCompiler<z.ZodType> =
  ({ schema, httpPart = 'request' }) =>
  (input) => {
    if (httpPart === 'querystring') dropEmpty(input, schema);
    const { data, error } = schema.safeParse(input, { error: plainMessage });
    if (!error) return { value: data };
    return {
      error: invalidFields(error.issues.flatMap((issue) => explain(issue, schema, httpPart)).slice(0, MAX_ERRORS)),
    };
  };
