import { formatId, type NodeKey, parseId } from '../../../core/ids.ts';

const ID_IN_TEXT = /(?<![a-z\d])(tt|nm)(\d{5,10})(?![a-z\d])/;

/** The IMDb id in a query, alone or in a URL, however it is padded. */
export function pastedId(text: string): NodeKey | null {
  const match = ID_IN_TEXT.exec(text.toLowerCase());
  return match && parseId(formatId(match[1] === 'tt' ? 'title' : 'person', Number(match[2])));
}
