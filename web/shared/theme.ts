import { useSyncExternalStore } from 'react';

export type Theme = 'light' | 'dark';

const STORAGE_KEY = 'moviesgraph.theme';
const systemDark = matchMedia('(prefers-color-scheme: dark)');
const listeners = new Set<() => void>();

const systemTheme = (): Theme => (systemDark.matches ? 'dark' : 'light');
const currentTheme = (): Theme => (document.documentElement.dataset.theme === 'dark' ? 'dark' : 'light');

/** Undefined where the browser is set to keep no site data; a choice then lasts as long as the page. */
function storage(): Storage | undefined {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}

function showTheme(theme: string): void {
  document.documentElement.dataset.theme = theme;
  for (const listener of listeners) listener();
}

/** Shows the theme that the user chose, or else follows the system's. */
export function followTheme(): void {
  const update = (): void => showTheme(storage()?.getItem(STORAGE_KEY) ?? systemTheme());
  systemDark.addEventListener('change', update);
  update();
}

export function toggleTheme(): void {
  const next = currentTheme() === 'dark' ? 'light' : 'dark';
  // Choosing what the system shows anyway goes back to following it.
  if (next === systemTheme()) storage()?.removeItem(STORAGE_KEY);
  else storage()?.setItem(STORAGE_KEY, next);
  showTheme(next);
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const useTheme = (): Theme => useSyncExternalStore(subscribe, currentTheme);

/** A design token's value in the current theme, for canvases, which cannot read CSS variables. */
export const token = (name: `--${string}`): string =>
  getComputedStyle(document.documentElement).getPropertyValue(name).trim();
