import { gzipSync, strFromU8, strToU8 } from 'fflate';
import { parseId } from '../../../core/ids.ts';
import { typeOfId } from '../nodes/describe.ts';
import { connectionOf, EMPTY_SCENE, type Scene, type Subject } from '../scene/scene.ts';
import { damaged, MAX_SAVED_BYTES, oversized, parseSavedScene, type SavedScene, saveScene } from './saved-scene.ts';

const PREFIX = '#scene=';
/** Twice what the largest scene needs. */
const MAX_LINK_LENGTH = 200_000;
/** Names double a link's length, so a large scene's link goes without. */
const MAX_NAMED_NODES = 300;

export class UnknownAddress extends Error {}

export function pathOf(subject: Subject): string {
  if (subject.type === 'node') return `/${typeOfId(subject.id)}/${subject.id}`;
  if (subject.type === 'connection') return `/connect/${subject.from}/${subject.to}`;
  return subject.type === 'home' ? '/' : '/scene';
}

export function subjectAt(path: string): Subject {
  const [, page, ...ids] = path.replace(/\/$/, '').split('/');
  const [first, second] = ids;
  if (page === undefined) return { type: 'home' };
  if (page === 'scene' && !first) return EMPTY_SCENE.subject;
  if (first && ids.every(parseId)) {
    if (page === typeOfId(first) && ids.length === 1) return { type: 'node', id: first };
    if (page === 'connect' && second && ids.length === 2) return connectionOf(first, second);
  }
  throw new UnknownAddress('This address names no title, person or connection.');
}

/** The scene travels in the fragment, which has room for it and is never sent to the server. */
export function linkTo(scene: Scene): string {
  const json = JSON.stringify(saveScene(scene, { named: scene.nodes.size <= MAX_NAMED_NODES }));
  const base64 = btoa(strFromU8(gzipSync(strToU8(json), { mtime: 0 }), true));
  return pathOf(scene.subject) + PREFIX + base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** Writing must be immediate, so fflate packs. Reading need not be, and only the browser's reader checks the checksum. */
async function unpack(packed: string): Promise<string> {
  let size = 0;
  const capped = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      size += chunk.length;
      if (size > MAX_SAVED_BYTES) output.error();
      else output.enqueue(chunk);
    },
  });
  try {
    const bytes = new Blob([strToU8(atob(packed.replaceAll('-', '+').replaceAll('_', '/')), true)]);
    return await new Response(bytes.stream().pipeThrough(new DecompressionStream('gzip')).pipeThrough(capped)).text();
  } catch {
    throw size > MAX_SAVED_BYTES ? oversized('link') : damaged('link');
  }
}

/** Null when the address holds no scene, or when its path was edited to name something else. */
export async function readLink(path: string, hash: string): Promise<SavedScene | null> {
  if (hash.length <= 1) return null;
  if (hash.length > MAX_LINK_LENGTH) throw oversized('link');
  if (!hash.startsWith(PREFIX)) throw damaged('link');
  const saved = parseSavedScene(await unpack(hash.slice(PREFIX.length)), 'link');
  return pathOf(saved.subject) === path ? saved : null;
}
