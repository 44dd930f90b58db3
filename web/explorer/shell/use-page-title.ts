import { sceneName } from '../scene/scene.ts';
import { useScene } from '../store.ts';
import { useTitle } from '../widgets/use-title.ts';

export const usePageTitle = (): void => useTitle(sceneName(useScene()));
