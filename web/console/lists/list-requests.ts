import type { ImportOptions, ImportReport, Lists, UnmatchedRows } from '../../../lists/schemas.ts';
import { fetchJson } from '../../shared/fetch-json.ts';

const pathOf = (name: string): string => `/api/lists/${encodeURIComponent(name)}`;

export type Choices = { [Option in keyof ImportOptions]?: string };

export const LISTS_KEY = ['lists'];

export const fetchLists = (): Promise<Lists> => fetchJson('/api/lists');

export const fetchUnmatched = (name: string): Promise<Pick<UnmatchedRows, 'rows'>> =>
  fetchJson(`${pathOf(name)}/unmatched`);

export const uploadList = (file: File, choices: Choices): Promise<ImportReport> =>
  fetchJson('/api/lists', {
    method: 'POST',
    query: { file: file.name, ...choices },
    headers: { 'content-type': 'text/csv' },
    body: file,
  });

export const removeList = (name: string): Promise<void> => fetchJson(pathOf(name), { method: 'DELETE' });

export const exportUrl = (name: string): string => `${pathOf(name)}/export`;
