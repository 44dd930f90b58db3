import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { PublishedBuild } from '../../db/published-build.ts';
import { readLastBuild } from './last-build.ts';

/** Where IMDb's files come from: what `--source` names. */
export interface Origin {
  kind: PublishedBuild['source'];
  /** A folder, or a base URL. It may hold a password: show and store `label` instead. */
  location: string;
  label: string;
}

/** Names IMDb's files together, where a source is asked for: they are only ever fetched as one. */
export const IMDB = 'imdb';

const IMDB_URL = 'https://datasets.imdbws.com/';
const DEMO_FOLDER = fileURLToPath(new URL('../demo', import.meta.url));

export const isUrl = (location: string): boolean => /^https?:\/\//i.test(location);

/** A location without the parts of a URL that can hold a secret. */
export function labelOf(location: string): string {
  if (!isUrl(location)) return location;
  const { origin, pathname } = new URL(location);
  return origin + pathname;
}

/** A URL as it is, or a path made absolute. */
export function resolveLocation(text: string, folder = '.'): string {
  if (text.startsWith('file://')) return fileURLToPath(text);
  if (!/^[a-z][a-z0-9+.-]+:\/\//i.test(text)) return resolve(folder, text.replace(/^~(?=\/)/, homedir()));
  if (isUrl(text) && URL.canParse(text)) return text;
  // Not echoed: in a URL that does not parse, there is no telling which part is the password.
  throw new Error("The source's URL is not a valid http:// or https:// URL.");
}

export function parseOrigin(source: string): Origin {
  if (source === 'demo') return { kind: 'demo', location: DEMO_FOLDER, label: source };
  if (source === 'imdb') return { kind: 'imdb', location: IMDB_URL, label: source };
  const location = resolveLocation(source);
  return { kind: isUrl(location) ? 'mirror' : 'folder', location, label: labelOf(location) };
}

/** The text that `parseOrigin` turns back into this origin, from any folder. */
export const formatOrigin = ({ kind, location }: Origin): string =>
  kind === 'demo' || kind === 'imdb' ? kind : location;

/** The origin asked for, else that of the build being served, else the demo. */
export async function resolveOrigin(options: { source?: string; dataDir: string }): Promise<Origin> {
  return parseOrigin(options.source ?? (await readLastBuild(options.dataDir))?.source ?? 'demo');
}
