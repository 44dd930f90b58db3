// The rows of JSON Lines and of a JSON document. Both are streamed, so a file's size does not show in memory.
import { isUtf8 } from 'node:buffer';
import { Tokenizer, TokenParser, TokenType } from '@streamparser/json';
import { LosslessNumber } from 'lossless-json';
import { decode, readContent, readUtf8 } from './content.ts';
import { fieldOf, isObject, type JsonObject, jsonOf, parseJson } from './json.ts';
import { lineBlocks, NEWLINE } from './line-blocks.ts';
import type { TableFile, TableOptions } from './table.ts';
import { excerpt, listNames, TableError } from './table-error.ts';

/** A line or an array's item. When it is not an object, its text is given instead. */
export type JsonRow = { line: number } & ({ object: JsonObject } | { object: null; text: string });

const MAX_DEPTH = 200;
/** All that is not in an array is held in memory, and so is each item while it is read. */
const MAX_HELD_CHARACTERS = 16_000_000;
const USUAL_ROWS = /(^|\.)(results|data|items|rows|records)$/i;

async function* readLines(file: TableFile, options: TableOptions): AsyncGenerator<JsonRow[]> {
  let line = 0;
  for await (const block of lineBlocks(readUtf8(file, options))) {
    const rows: JsonRow[] = [];
    for (let start = 0; start < block.length; ) {
      const bytes = block.subarray(start, block.indexOf(NEWLINE, start));
      start += bytes.length + 1;
      line++;
      const text = bytes.toString().trim();
      const value = text && isUtf8(bytes) ? parseJson(text) : undefined;
      if (text) rows.push(isObject(value) ? { line, object: value } : { line, object: null, text });
    }
    yield rows;
  }
}

class LosslessTokenizer extends Tokenizer {
  protected override parseNumber(text: string): number {
    return new LosslessNumber(text) as unknown as number;
  }
}

/** Gives each item of each outermost array with that array's path, and returns the document without those items. */
async function* walk(file: TableFile, options: TableOptions): AsyncGenerator<[string, unknown][], unknown> {
  const tokenizer = new LosslessTokenizer();
  const parser = new TokenParser();
  let document: unknown;
  let items: [string, unknown][] = [];
  let [depth, offset] = [0, 0];
  tokenizer.onToken = (found) => {
    offset = found.offset;
    if (found.token === TokenType.LEFT_BRACE || found.token === TokenType.LEFT_BRACKET) depth++;
    if (found.token === TokenType.RIGHT_BRACE || found.token === TokenType.RIGHT_BRACKET) depth--;
    if (depth > MAX_DEPTH) throw new Error(`it is nested over ${MAX_DEPTH} deep`);
    parser.write(found);
  };
  parser.onValue = ({ value, parent, stack }) => {
    if (stack.length === 0) document = value;
    if (!Array.isArray(parent) || stack.some((outer) => Array.isArray(outer.value))) return;
    const keys = stack.slice(1).map(({ key }) => key);
    items.push([keys.join('.'), parent.pop()]);
  };
  let held = 0;
  for await (const text of decode(readContent(file, options), options.encoding)) {
    try {
      tokenizer.write(text);
    } catch (cause) {
      // The parser's message goes on to name its inner state, which tells a user nothing.
      const fault = (cause as Error).message.replace(
        /^Unexpected [A-Z_]* ?\(?(.*?)\)? (at chunk|in state) .*/s,
        'unexpected $1',
      );
      throw new TableError(`the file is not one valid JSON document (${excerpt(fault, 60)}, near byte ${offset + 1})`, {
        cause,
      });
    }
    held = items.length > 0 ? 0 : held + text.length;
    if (held > MAX_HELD_CHARACTERS)
      throw new TableError('the JSON document has over 16 MB that is not an array of rows');
    yield items;
    items = [];
  }
  if (document === undefined) throw new TableError('the JSON document is cut short');
  return document;
}

export interface Outline {
  /** The document with its arrays emptied. */
  envelope: unknown;
  /** How many objects each array held, by its path. */
  arrays: Map<string, number>;
}

export async function readOutline(file: TableFile, options: TableOptions): Promise<Outline> {
  const arrays = new Map<string, number>();
  const batches = walk(file, options);
  for (;;) {
    const { done, value } = await batches.next();
    if (done) return { envelope: value, arrays };
    for (const [path, item] of value) if (isObject(item)) arrays.set(path, (arrays.get(path) ?? 0) + 1);
  }
}

/** The path of the only array of objects, or of the only one with a usual name. */
export function chooseRows({ arrays }: Outline): string {
  const paths = [...arrays.keys()];
  const [path, another] = paths.length > 1 ? paths.filter((path) => USUAL_ROWS.test(path)) : paths;
  if (path !== undefined && another === undefined) return path;
  if (paths.length === 0) throw new TableError('the JSON document has no array of objects to take as rows');
  throw new TableError(`the JSON document has several arrays of rows (${listNames(paths)})`, { option: 'rows' });
}

async function* readDocument(file: TableFile, options: TableOptions): AsyncGenerator<JsonRow[]> {
  const { rows: wanted = '' } = options;
  let line = 0;
  async function* checked(): AsyncGenerator<[string, unknown][]> {
    const envelope = yield* walk(file, options);
    if (Array.isArray(wanted ? fieldOf(envelope, wanted) : envelope)) return;
    const fault = wanted ? `has no array at ${wanted}` : 'is not an array';
    throw new TableError(`the JSON document ${fault}`, { option: 'rows' });
  }
  for await (const items of checked()) {
    yield items
      .filter(([path]) => path === wanted)
      .map(([, item]) =>
        isObject(item) ? { line: ++line, object: item } : { line: ++line, object: null, text: jsonOf(item) },
      );
  }
}

export const readJsonRows = (file: TableFile, options: TableOptions): AsyncGenerator<JsonRow[]> =>
  options.format === 'json' ? readDocument(file, options) : readLines(file, options);
