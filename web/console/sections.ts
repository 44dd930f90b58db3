import { Activity, Bookmark, BookOpen, Database, ListX, type LucideIcon } from 'lucide-react';
import { type ComponentType, lazy } from 'react';
import { RunsSection } from './runs/runs-section.tsx';

/** An entry of the navigation. Its page is shown at `path` and below, where routes and links are relative to `path`. */
interface Section {
  path: string;
  label: string;
  icon: LucideIcon;
  page: ComponentType;
}

export const SECTIONS: Section[] = [
  { path: '/runs', label: 'Runs', icon: Activity, page: RunsSection },
  {
    path: '/sources',
    label: 'Sources',
    icon: Database,
    page: lazy(async () => ({ default: (await import('./sources/sources-page.tsx')).SourcesPage })),
  },
  {
    path: '/rejects',
    label: 'Rejects',
    icon: ListX,
    page: lazy(async () => ({ default: (await import('./rejects/rejects-page.tsx')).RejectsPage })),
  },
  {
    path: '/dictionary',
    label: 'Dictionary',
    icon: BookOpen,
    page: lazy(async () => ({ default: (await import('./dictionary/dictionary-section.tsx')).DictionarySection })),
  },
  {
    path: '/lists',
    label: 'Lists',
    icon: Bookmark,
    page: lazy(async () => ({ default: (await import('./lists/lists-page.tsx')).ListsPage })),
  },
];
