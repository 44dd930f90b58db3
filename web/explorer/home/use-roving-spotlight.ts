import { useEffect } from 'react';
import { prefersStillness } from '../../shared/motion.ts';
import { currentView, getExplorer, setExplorer } from '../store.ts';

const BEAT_MS = 2600;
const SIGNS_OF_LIFE = ['pointerdown', 'keydown', 'wheel'];

/** Until the visitor does something, the spotlight visits the busier nodes, which shows what hovering does. */
export function useRovingSpotlight(): void {
  useEffect(() => {
    if (prefersStillness()) return;
    let beat = 0;
    let mine: string[] = [];
    const isMine = (): boolean => getExplorer().spotlight.every((id) => mine.includes(id));
    const timer = setInterval(() => {
      if (!isMine()) return stop();
      const busy = [...currentView().nodes.values()].filter(({ edges }) => edges.length >= 3);
      const next = beat % 2 === 0 ? busy[(beat / 2) % busy.length] : undefined;
      mine = next ? [next.node.id] : [];
      beat++;
      setExplorer({ spotlight: mine });
    }, BEAT_MS);
    function stop(): void {
      clearInterval(timer);
      for (const sign of SIGNS_OF_LIFE) removeEventListener(sign, stop, true);
      if (isMine()) setExplorer({ spotlight: [] });
    }
    for (const sign of SIGNS_OF_LIFE) addEventListener(sign, stop, true);
    return stop;
  }, []);
}
