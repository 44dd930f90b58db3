import { posix } from 'node:path';

const SERVERS = ['api', 'lists', 'console'];
const BELOW_THE_SERVERS = ['core', 'db', 'tables', 'matching'];

/** What each top folder may import. docs/architecture.md says what each is for. */
export const MAY_IMPORT: Record<string, string[]> = {
  core: [],
  db: ['core'],
  tables: ['core'],
  matching: ['core', 'db'],
  pipeline: BELOW_THE_SERVERS,
  api: ['core', 'db', 'matching'],
  lists: [...BELOW_THE_SERVERS, 'api'],
  console: [...BELOW_THE_SERVERS, 'api', 'lists', 'pipeline'],
  web: ['core'],
  cli: [...BELOW_THE_SERVERS, ...SERVERS, 'pipeline'],
};

interface Import {
  file: string;
  target: string;
  isType: boolean;
}

// The formatter writes every import in one of these forms, so no parser is needed.
const IMPORT = /^(?:import|export) (type )?(?:[^';]*? from )?'([^']+)';|\bimport\('([^']+)'\)/gm;

function importsOf(file: string, source: string): Import[] {
  return [...source.matchAll(IMPORT)].map(([, type, named, lazy]) => {
    const path = named ?? lazy ?? '';
    return { file, target: path.startsWith('.') ? posix.join(file, '..', path) : `package:${path}`, isType: !!type };
  });
}

function whyForbidden({ file, target, isType }: Import): string | undefined {
  const [from = '', to = ''] = [file, target].map((path) => path.split('/')[0]);
  if (from === 'core' && to.startsWith('package:node:')) return 'core/ runs in a browser too';
  if (to === 'package:@dbos-inc' && !file.startsWith('pipeline/schedules/')) return 'DBOS stays above the runs';
  if (to === from || to.startsWith('package:') || MAY_IMPORT[from]?.includes(to)) return undefined;
  if (from === 'web' && SERVERS.includes(to)) return isType ? undefined : 'web/ takes only types from a server';
  return `${from}/ may not import ${to}/`;
}

/** The two folders, side by side in one parent, that an import crosses between. */
function siblingsOf({ file, target }: Import): [from: string, to: string] | undefined {
  const [from = [], to = []] = [file, target].map((path) => path.split('/').slice(0, -1));
  const depth = from.findIndex((name, at) => name !== to[at]);
  if (depth < 0 || depth >= to.length || target.startsWith('package:')) return undefined;
  return [from.slice(0, depth + 1).join('/'), to.slice(0, depth + 1).join('/')];
}

function findCycles(imports: Import[]): string[] {
  const crossings = new Map<string, Map<string, Import>>();
  for (const one of imports) {
    const [from, to] = siblingsOf(one) ?? [];
    if (from && to) crossings.set(from, (crossings.get(from) ?? new Map()).set(to, one));
  }
  const cycles: string[] = [];
  const finished = new Set<string>();
  const visit = (folder: string, trail: { folder: string; by: Import }[]): void => {
    const start = trail.findIndex((step) => step.folder === folder);
    if (start >= 0) {
      const steps = trail.slice(start).map(({ by }) => `\n  ${by.file} imports ${by.target}`);
      cycles.push(`${folder}/ is in a cycle of folders:${steps.join('')}`);
    } else if (!finished.has(folder)) {
      for (const [next, by] of crossings.get(folder) ?? []) visit(next, [...trail, { folder, by }]);
      finished.add(folder);
    }
  };
  for (const folder of crossings.keys()) visit(folder, []);
  return cycles;
}

/** Every import that breaks the layout, given the source of each file by its path. */
export function findLayoutFaults(sources: Record<string, string>): string[] {
  const imports = Object.entries(sources).flatMap(([file, source]) => importsOf(file, source));
  const forbidden = imports.flatMap((one) => {
    const reason = whyForbidden(one);
    return reason ? [`${one.file} imports ${one.target.replace('package:', '')}, but ${reason}.`] : [];
  });
  return [...forbidden, ...findCycles(imports)];
}
