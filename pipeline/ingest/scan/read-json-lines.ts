import { isUtf8 } from 'node:buffer';
import { isLosslessNumber, parse, stringify } from 'lossless-json';
import { BadFile } from '../bad-file.ts';
import { NEWLINE } from './bytes.ts';
import { refuseWebPage } from './header.ts';

export type JsonObject = Record<string, unknown>;

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value) && !isLosslessNumber(value);

/** A field by its name, or by a path such as `film.year`. */
export function fieldOf(object: JsonObject, field: string): unknown {
  if (Object.hasOwn(object, field)) return object[field];
  for (let dot = field.indexOf('.'); dot >= 0; dot = field.indexOf('.', dot + 1)) {
    const inner = object[field.slice(0, dot)];
    if (isObject(inner)) return fieldOf(inner, field.slice(dot + 1));
  }
  return undefined;
}

/** A value as a cell of a table would hold it. */
export const cellOf = (value: unknown): string => (typeof value === 'string' ? value : jsonOf(value));

export const jsonOf = (value: unknown): string => (value === null ? '' : (stringify(value) ?? ''));

// JSON.parse would round a 64-bit id.
function parseObject(text: string): JsonObject | null {
  try {
    const value = parse(text);
    return isObject(value) ? value : null;
  } catch {
    return null;
  }
}

/** Each line that is not blank, with its object, or null when it does not hold one. */
export async function* readJsonLines(
  blocks: AsyncIterable<Buffer>,
  source: string,
): AsyncGenerator<{ line: number; text: string; object: JsonObject | null }> {
  let line = 0;
  let isFirst = true;
  for await (const block of blocks) {
    for (let start = 0; start < block.length; ) {
      const bytes = block.subarray(start, block.indexOf(NEWLINE, start));
      start += bytes.length + 1;
      line++;
      const text = bytes.toString().trim();
      if (!text) continue;
      if (isFirst) refuseWebPage(source, text);
      if (isFirst && (text.startsWith('[') || text === '{')) {
        throw new BadFile(source, "the file is JSON, not JSON Lines: put one object on each line, as jq -c '.[]' does");
      }
      isFirst = false;
      yield { line, text, object: isUtf8(bytes) ? parseObject(text) : null };
    }
  }
}
