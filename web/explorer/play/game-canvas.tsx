import { type ReactNode, useMemo } from 'react';
import type { Paths } from '../../../api/paths/schemas.ts';
import type { Step } from '../rows/steps.ts';
import SceneView from '../stage/scene-view.tsx';
import { type Game, isOver, trailOf } from './game.ts';
import { briefScene, sceneAtEnd, sceneInPlay } from './game-scene.ts';

const CHOICES_DRAWN = 7;
const CLUES_DRAWN = 3;
const STEPS_ON_A_PHONE = 5;

interface GameCanvasProps {
  game: Game;
  choices?: Step[];
  clues?: Step[];
  /** Given once the game is over. */
  routes?: Paths;
  spotlight: string[];
  onTap: (id: string | null) => void;
}

export default function GameCanvas({ game, choices, clues, routes, ...canvas }: GameCanvasProps): ReactNode {
  const scene = useMemo(() => {
    const isSmall = matchMedia('(max-width: 62rem)').matches;
    if (routes) return sceneAtEnd(game, routes, isSmall ? 1 : undefined);
    if (isSmall) return briefScene(game, STEPS_ON_A_PHONE);
    return sceneInPlay(
      game,
      isOver(game) ? [] : (choices?.slice(0, CHOICES_DRAWN) ?? []),
      clues?.slice(0, CLUES_DRAWN) ?? [],
    );
  }, [game, choices, clues, routes]);
  const ringed = useMemo(() => [...trailOf(game).slice(isOver(game) ? 0 : -1), game.to].map(({ id }) => id), [game]);
  return (
    <SceneView {...canvas} scene={scene} selection={ringed} label="A graph of the routes that the puzzle lists." />
  );
}
