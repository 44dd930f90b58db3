import { type ComponentType, lazy } from 'react';
import type { PagePath } from '../saved/address.ts';

/** The pages that stand in the scene's place. Each is fetched when first opened, and renders its own `<main>`. */
export const PAGES: Record<PagePath, ComponentType> = {
  '/browse': lazy(() => import('../browse/browse-page.tsx')),
  '/play': lazy(() => import('../play/play-page.tsx')),
};
