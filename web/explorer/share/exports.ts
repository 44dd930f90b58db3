import { attempt } from '../actions/attempt.ts';
import { saveScene } from '../saved/saved-scene.ts';
import { sceneName } from '../scene/scene.ts';
import { currentScene, currentView, getExplorer } from '../store.ts';
import { EDGE_COLUMNS, NODE_COLUMNS } from './tables.ts';

export interface Export {
  label: string;
  hint: string;
  /** The end of the file's name. */
  suffix: string;
  make: (attribution: string) => Promise<BlobPart>;
}

// Each format's code is fetched when it is first used.
export const EXPORTS: Export[] = [
  {
    label: 'Picture (PNG)',
    hint: 'The whole scene',
    suffix: '.png',
    async make(attribution) {
      const { camera } = getExplorer();
      if (!camera) throw new Error('The graph is not drawn yet. Try again in a moment.');
      return (await import('./png.ts')).toPng(currentScene(), camera, attribution);
    },
  },
  {
    label: 'GraphML',
    hint: 'For Gephi',
    suffix: '.graphml',
    make: async () => (await import('./graphml.ts')).toGraphml(currentView()),
  },
  {
    label: 'Nodes (CSV)',
    hint: 'Titles and people',
    suffix: '-nodes.csv',
    make: async () => (await import('./csv.ts')).toCsv(NODE_COLUMNS, currentView().nodes.values()),
  },
  {
    label: 'Edges (CSV)',
    hint: 'Who did what',
    suffix: '-edges.csv',
    make: async () => (await import('./csv.ts')).toCsv(EDGE_COLUMNS, currentView().edges),
  },
  {
    label: 'Save scene',
    hint: 'To open here later',
    suffix: '.scene.json',
    make: async () => JSON.stringify(saveScene(currentScene()), null, 2),
  },
];

export const download = ({ suffix, make }: Export, attribution: string): Promise<void> =>
  attempt('Exporting', async () => {
    const words = sceneName(currentScene())
      .slice(0, 60)
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? ['moviesgraph'];
    const href = URL.createObjectURL(new Blob([await make(attribution)]));
    Object.assign(document.createElement('a'), { href, download: words.join('-') + suffix }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  });
