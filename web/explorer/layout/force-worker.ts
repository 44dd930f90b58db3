import { type ForceProblem, relax } from './force.ts';

addEventListener('message', ({ data }: MessageEvent<ForceProblem>) => postMessage(relax(data)));
