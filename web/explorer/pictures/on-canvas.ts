import { withQuery } from '../../shared/fetch-json.ts';

/** More than a screen shows at a size where pictures are drawn. */
const MOST_KEPT = 1000;
const EXPORT_WAIT_MS = 5000;

/** The one drawn last comes last. */
const images = new Map<string, HTMLImageElement>();

/** Undefined while the picture is on its way, or if it is missing. `onArrival` says when to paint again. */
export function pictureOnCanvas(url: string, onArrival: () => void): HTMLImageElement | undefined {
  const image = images.get(url) ?? Object.assign(new Image(), { src: url });
  images.delete(url);
  images.set(url, image);
  for (const oldest of images.keys()) {
    if (images.size <= MOST_KEPT) break;
    images.delete(oldest);
  }
  image.onload = onArrival;
  return image.complete && image.naturalWidth > 0 ? image : undefined;
}

async function loadWithCors(src: string): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { crossOrigin: 'anonymous', src });
  await image.decode();
  return image;
}

/**
 * Null if the picture is missing or slow, or if its host does not allow CORS: drawing it would then forbid the export.
 * Some hosts allow it only when asked, and the browser's cache holds the copy that the page had without asking.
 */
export function exportablePicture(url: string): Promise<HTMLImageElement | null> {
  const loading = loadWithCors(url).catch(() => loadWithCors(withQuery(url, { cors: 1 })));
  const late = new Promise<null>((resolve) => setTimeout(resolve, EXPORT_WAIT_MS, null));
  return Promise.race([loading.catch(() => null), late]);
}
