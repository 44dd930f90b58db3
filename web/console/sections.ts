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
  { path: '/sources', label: 'Sources', icon: Database, page: lazy(() => import('./sources/sources-page.tsx')) },
  { path: '/rejects', label: 'Rejects', icon: ListX, page: lazy(() => import('./rejects/rejects-page.tsx')) },
  {
    path: '/dictionary',
    label: 'Dictionary',
    icon: BookOpen,
    page: lazy(() => import('./dictionary/dictionary-section.tsx')),
  },
  { path: '/lists', label: 'Lists', icon: Bookmark, page: lazy(() => import('./lists/lists-page.tsx')) },
];
