import { createRequire } from 'node:module';
import { join } from 'node:path';

/** Where a web app's built pages are, whether this code runs from source or from dist/. */
export function pagesFolder(app: 'explorer' | 'console'): string {
  return join(createRequire(import.meta.url).resolve('moviesgraph/package.json'), '../dist/web', app);
}
