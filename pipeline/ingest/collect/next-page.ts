// How a reply says that it is one page of several, in the words that APIs commonly use.
import { stat } from 'node:fs/promises';
import LinkHeader from 'http-link-header';
import type { Headers } from 'undici';
import { cellOf, fieldOf, flatten, holdsRows, isObject, type JsonObject } from '../../../tables/json.ts';
import { readJsonRows, readOutline } from '../../../tables/json-rows.ts';
import { MAX_LINE_BYTES } from '../../../tables/line-blocks.ts';
import type { TableFile } from '../../../tables/table.ts';
import { TableError } from '../../../tables/table-error.ts';
import type { FileSettings, Paging } from '../../sources/contract.ts';
import { StepFailure } from '../../step.ts';

/** Each is tested on a field's path in lower case, without underscores, hyphens and @. */
const NAMES = {
  next: /(^|\.)(next(page)?(url|uri|link|cursor|token|offset)?|continuation(token)?)(\.href)?$/,
  more: /(^|\.)(has(more|next)(pages?|results|items)?|more)$/,
  page: /(^|\.)(current)?page(number)?$/,
  pages: /(^|\.)(totalpages|pagecount|pages|lastpage|numpages)$/,
  total: /(^|\.)(total(results|count|items|records|entries|rows|recordcount)?|count)$/,
};

export interface Announcement {
  /** What says so, for a message. */
  sign: string;
  /** The paging that would follow it, when the reply shows that. */
  paging?: Paging;
  /** Whether `sign` is a field whose value must be sent back, in a parameter that only the user can name. */
  isCursor?: boolean;
}

function fieldsNamed(body: unknown, name: keyof typeof NAMES): [path: string, text: string][] {
  const fields = isObject(body) ? flatten(body) : [];
  return fields
    .filter(([path, value]) => NAMES[name].test(path.toLowerCase().replace(/[-_@]/g, '')) && !Array.isArray(value))
    .map(([path, value]) => [path, value === false ? '' : cellOf(value)]);
}

const numberNamed = (body: unknown, name: keyof typeof NAMES): number =>
  Number(fieldsNamed(body, name)[0]?.[1] || Number.NaN);

export function nextLinkOf(headers: Headers): string | undefined {
  try {
    return LinkHeader.parse(headers.get('link') ?? '').rel('next')[0]?.uri;
  } catch {
    return undefined;
  }
}

/** Whether a reply says outright that it is the last page. */
export function announcesEnd(body: unknown): boolean {
  const [more] = fieldsNamed(body, 'more');
  return more ? more[1] === '' : numberNamed(body, 'page') >= numberNamed(body, 'pages');
}

/** Give `rows` for a reply that should hold them all, so that a higher total counts as a sign too. */
export function findNextPage(headers: Headers, body: unknown, rows = Infinity): Announcement | undefined {
  if (nextLinkOf(headers)) return { sign: 'its Link header', paging: 'link' };
  if (announcesEnd(body)) return undefined;
  const [next, address = ''] = fieldsNamed(body, 'next').find(([, text]) => text && text !== '0') ?? [];
  if (next && /^(https?:\/|[/?])/.test(address)) return { sign: next, paging: { next } };
  const [pages] = fieldsNamed(body, 'pages').find(([, text]) => rows < Infinity && Number(text) > 1) ?? [];
  // Pages that are counted from 0, or under another name, are for the user to declare.
  if (pages) return { sign: pages, paging: fieldOf(body, 'page')?.toString() === '1' ? { page: 'page' } : undefined };
  const [more] = fieldsNamed(body, 'more').find(([, text]) => text === 'true') ?? [];
  const [total] = fieldsNamed(body, 'total').find(([, text]) => Number(text) > rows) ?? [];
  const sign = next ?? more ?? total;
  return sign ? { sign, ...(next && { isCursor: true }) } : undefined;
}

/** A reply that is only a first page. `source add` catches it, and writes the paging that it suggests. */
export class FirstPageOnly extends StepFailure {
  readonly announcement: Announcement;

  constructor(source: string, announcement: Announcement) {
    const { sign, paging } = announcement;
    const setting = paging ? `paging: ${JSON.stringify(paging).replaceAll('"', '').replace(':', ': ')}` : 'paging';
    super(`${source}: the reply is one page of several, by ${sign}; its contract needs format: json and ${setting}.`);
    this.announcement = announcement;
  }
}

/** What a saved reply holds around its rows, and how many those are. JSON on one line passes for JSON Lines. */
async function readAround(content: TableFile['content'], settings: FileSettings): Promise<[unknown, number] | []> {
  const file = { name: 'reply', content };
  const { entry, encoding, format } = settings;
  if (format === 'jsonl') {
    if ((typeof content === 'string' ? (await stat(content)).size : content.length) > MAX_LINE_BYTES) return [];
    const objects: (JsonObject | null)[] = [];
    for await (const rows of readJsonRows(file, { entry, encoding })) {
      if (objects.push(...rows.slice(0, 2).map(({ object }) => object)) > 1) return [];
    }
    if (!objects[0] || !holdsRows(objects[0])) return [];
  } else if (format !== 'json') return [];
  const { envelope, arrays } = await readOutline(file, { entry, encoding });
  return [envelope, Math.max(0, ...arrays.values())];
}

export async function refuseFirstPage(
  source: string,
  headers: Headers,
  content: TableFile['content'],
  settings?: FileSettings,
): Promise<void> {
  // The scan will say what is wrong with a file that cannot be read.
  const unreadable = (error: unknown): [] => {
    if (error instanceof TableError) return [];
    throw error;
  };
  const [body, rows] = settings ? await readAround(content, settings).catch(unreadable) : [];
  const announcement = findNextPage(headers, body, rows);
  if (announcement) throw new FirstPageOnly(source, announcement);
}
