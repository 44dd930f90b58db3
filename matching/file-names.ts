export const YEAR = '(?:18[89]\\d|19\\d\\d|20[0-3]\\d)';

const EXTENSION = /\.(?:mkv|mp4|m4v|avi|mov|wmv|mpe?g|m2ts|ts|vob|iso|webm|flv|ogm|divx|srt|nfo|strm|torrent)$/i;

/** What is said of a copy, and is never a word of a name. */
const RELEASE_TAG =
  /\b(?:\d{3,4}[pi]|4k|uhd|hdr\d*|blu-?ray|b[dr]-?rip|remux|web[- ]?(?:dl|rip)|hd(?:tv|rip|cam)|dvd(?:rip|scr|[59])?|[xh] ?26[45]|hevc|xvid|divx|10bit|aac|ac3|dts|(?:cd|dis[ck]) ?\d)\b/i;

const EPISODE_TAG = /\b(?:s\d{1,2}(?: ?e\d{1,3})*|\d{1,2}x\d\d)\b/i;
const JOINED_WORDS = /[\p{L}\d]{2}\.[\p{L}\d]|_/u;

/** The group or the site that made the copy. "[REC] 2007" has nothing else before its year, so it keeps its name. */
const MAKER = new RegExp(`^(?:\\[[^\\]]*\\]|www\\.\\S+ -)[ ._-]*(?![ ._(-]*(?:${YEAR}|\\d\\b))(?=[\\p{L}\\d])`, 'iu');

const LAST_YEAR = new RegExp(`^(.*[^ ([-])[ ([-]+(${YEAR})\\b`);

interface FileName {
  name: string;
  year: number | null;
  isSeries: boolean;
}

const before = (text: string, tag: RegExp): string => text.slice(0, tag.exec(text)?.index || undefined);

/**
 * What a video file's name says, or nothing if the text is not one. A number that looks like a year may belong to the
 * name, as in `Wonder.Woman.1984.mkv`, so the name is given with it first.
 */
export function readFileName(text: string): FileName[] {
  const hasExtension = EXTENSION.test(text);
  if (!hasExtension && ![JOINED_WORDS, RELEASE_TAG, EPISODE_TAG].some((sign) => sign.test(text))) return [];

  const stem = hasExtension ? text.replace(EXTENSION, '').replace(/^.*[\\/]/, '') : text;
  const words = stem.replace(MAKER, '').replace(/[._ ]+/g, ' ');
  const withoutTags = before(words, RELEASE_TAG);
  const withoutEpisode = before(withoutTags, EPISODE_TAG);
  const isSeries = withoutEpisode !== withoutTags;
  const whole = withoutEpisode.replace(/[ ([{-]+$/, '');
  const [, name, year] = LAST_YEAR.exec(whole) ?? [];
  return [{ name: whole, year: null, isSeries }, ...(name ? [{ name, year: Number(year), isSeries }] : [])];
}
