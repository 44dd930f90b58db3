// The history names a mirror without its password or token. A retry needs them, so the data folder keeps them.
import { join } from 'node:path';
import type { Origin } from './origin.ts';
import { readState, writeState } from './state-file.ts';

interface MirrorLogins {
  locations: Record<string, string>;
}

const fileIn = (dataDir: string): string => join(dataDir, 'mirror-logins.json');

export async function keepLogin(dataDir: string, { kind, label, location }: Origin): Promise<void> {
  if (kind !== 'mirror' || location === label) return;
  const kept = await readState<MirrorLogins>(fileIn(dataDir));
  await writeState(fileIn(dataDir), { locations: { ...kept?.locations, [label]: location } });
}

/** A source as the history names it, turned back into what `--source` was given. */
export async function restoreLogin(dataDir: string, label: string): Promise<string> {
  return (await readState<MirrorLogins>(fileIn(dataDir)))?.locations[label] ?? label;
}
