import { statSync } from 'node:fs';
import { loadConfig } from '../../config.ts';
import { type LastBuild, readLastBuild } from '../../ingest/last-build.ts';
import { IMDB, parseOrigin } from '../../ingest/origin.ts';
import type { RunRequest } from '../run.ts';

const statOf = (path: string): ReturnType<typeof statSync> => statSync(path, { throwIfNoEntry: false });

async function checkSelection(request: RunRequest, selection: string[]): Promise<void> {
  const [{ loadProject }, { selectModels, UnknownModel }] = await Promise.all([
    import('../../project.ts'),
    import('../../compile/select-models.ts'),
  ]);
  try {
    selectModels(await loadProject(await loadConfig(request)), selection);
  } catch (error) {
    // A broken config or model is the run's to record.
    if (error instanceof UnknownModel) throw error;
  }
}

async function checkSources(request: RunRequest, names: string[]): Promise<void> {
  const { loadContracts } = await import('../../sources/load-contracts.ts');
  // A broken config or contract is the run's to record.
  const contracts = await loadConfig(request)
    .then(loadContracts)
    .catch(() => null);
  if (!contracts) return;
  const known = [IMDB, ...contracts.filter(({ builtIn }) => !builtIn).map(({ name }) => name)];
  const unknown = names.length === 0 ? '' : names.find((name) => !known.includes(name));
  if (unknown === undefined) return;
  throw new Error(
    `There is no source "${unknown}" to fetch. Name some of ${known.join(', ')}; imdb is all of IMDb's files.`,
  );
}

/**
 * Throws when a typed build names a folder, a config file, a source or a model that there is not, so that a slip is no failed
 * run. What the last build used is no slip: that it has vanished belongs in the history, and must set off the alert.
 */
export async function checkRequest(request: RunRequest): Promise<void> {
  const { dataDir, source, config, selection, only } = request;
  const isNew = async (key: keyof LastBuild, path: string): Promise<boolean> =>
    (await readLastBuild(dataDir))?.[key] !== path;
  const origin = source === undefined ? null : parseOrigin(source);
  if (
    origin?.kind === 'folder' &&
    !statOf(origin.location)?.isDirectory() &&
    (await isNew('source', origin.location))
  ) {
    throw new Error(`There is no folder ${origin.location}: give demo, imdb, a mirror's URL or a folder of dumps.`);
  }
  // Loading it throws, in the words that every command uses.
  if (config && !statOf(config) && (await isNew('configFile', config))) await loadConfig(request);
  if (only) await checkSources(request, only);
  if (selection?.length) await checkSelection(request, selection);
}
