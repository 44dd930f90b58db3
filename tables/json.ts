// JSON values with their numbers as written, since JSON.parse would round a 64-bit id.
import { isLosslessNumber, parse, stringify } from 'lossless-json';

export type JsonObject = Record<string, unknown>;

/** Objects deeper than this stay whole, in one cell. */
const MAX_FLATTENED_DEPTH = 3;

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value) && !isLosslessNumber(value);

/** Undefined when the text is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return parse(text);
  } catch {
    return undefined;
  }
}

/** A field by its name, or by a path such as `film.year` or `results.0.name`. */
export function fieldOf(value: unknown, path: string): unknown {
  if (!isObject(value) && !Array.isArray(value)) return undefined;
  const fields = value as JsonObject;
  if (Object.hasOwn(fields, path)) return fields[path];
  for (let dot = path.indexOf('.'); dot >= 0; dot = path.indexOf('.', dot + 1)) {
    const name = path.slice(0, dot);
    if (Object.hasOwn(fields, name)) return fields[name] === null ? null : fieldOf(fields[name], path.slice(dot + 1));
  }
  return undefined;
}

export const jsonOf = (value: unknown): string => (value === null ? '' : (stringify(value) ?? ''));

/** A value as a cell of a table would hold it. */
export const cellOf = (value: unknown): string => (typeof value === 'string' ? value : jsonOf(value));

/** An object's values by their paths. */
export function flatten(object: JsonObject, prefix = '', depth = 1): [path: string, value: unknown][] {
  return Object.entries(object).flatMap(([name, value]) =>
    isObject(value) && depth < MAX_FLATTENED_DEPTH
      ? flatten(value, `${prefix}${name}.`, depth + 1)
      : [[prefix + name, value]],
  );
}

export const holdsRows = (object: JsonObject): boolean =>
  flatten(object).some(([, value]) => Array.isArray(value) && isObject(value[0]));
