import { saveScene } from '../saved/saved-scene.ts';
import { sceneName } from '../scene/scene.ts';
import { currentScene, currentView, getExplorer } from '../store.ts';
import type { Sources } from './png.ts';
import { edgeColumns, nodeColumns } from './tables.ts';

export interface Export {
  label: string;
  hint: string;
  /** The end of the file's name. */
  suffix: string;
  make: (sources: Sources) => Promise<BlobPart>;
}

/** Each format's code is fetched when it is first used. */
const fetched = <Module>(loading: Promise<Module>): Promise<Module> =>
  loading.catch(() => Promise.reject(new Error('This format could not be loaded. Check your connection and reload.')));

export const EXPORTS: Export[] = [
  {
    label: 'Picture (PNG)',
    hint: 'The whole scene',
    suffix: '.png',
    async make(sources) {
      const { camera } = getExplorer();
      if (!camera) throw new Error('The graph is not drawn yet. Try again in a moment.');
      return (await fetched(import('./png.ts'))).toPng(currentScene(), camera, sources);
    },
  },
  {
    label: 'GraphML',
    hint: 'For Gephi',
    suffix: '.graphml',
    make: async ({ meta }) => (await fetched(import('./graphml.ts'))).toGraphml(currentScene(), meta?.facts),
  },
  {
    label: 'Nodes (CSV)',
    hint: 'Titles and people',
    suffix: '-nodes.csv',
    make: async ({ meta }) =>
      (await fetched(import('./csv.ts'))).toCsv(nodeColumns(meta?.facts), currentView().nodes.values()),
  },
  {
    label: 'Edges (CSV)',
    hint: 'Who did what',
    suffix: '-edges.csv',
    make: async () => (await fetched(import('./csv.ts'))).toCsv(edgeColumns(currentScene()), currentView().lines),
  },
  {
    label: 'Save scene',
    hint: 'To open here later',
    suffix: '.scene.json',
    make: async () => JSON.stringify(saveScene(currentScene()), null, 2),
  },
];

export async function download({ suffix, make }: Export, sources: Sources): Promise<void> {
  const words = sceneName(currentScene())
    .slice(0, 60)
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? ['moviesgraph'];
  const href = URL.createObjectURL(new Blob([await make(sources)]));
  Object.assign(document.createElement('a'), { href, download: words.join('-') + suffix }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
