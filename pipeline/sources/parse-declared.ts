import { z } from 'zod';

/** Checks what a person wrote against its schema, and names the file and every faulty setting in one message. */
export function parseDeclared<T>(schema: z.ZodType<T>, value: unknown, file: string): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const faults = result.error.issues.map(({ path, message }) =>
    path.length > 0 ? `${z.core.toDotPath(path)}: ${message}` : message,
  );
  throw new Error(`${file} is not valid: ${faults.join('; ')}.`);
}
