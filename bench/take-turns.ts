import { type Rig, SIDES, type Side } from './rig.ts';

export const TURNS = 4;

/** Collects each side's samples in short turns, so that a slow minute of the machine falls on both alike. */
export async function takeTurns(
  rig: Rig,
  marts: Record<Side, string[]>,
  measure: (side: Side, turn: number) => Promise<number[]>,
): Promise<Record<Side, number[]>> {
  const samples: Record<Side, number[]> = { ours: [], baseline: [] };
  for (let turn = 0; turn < TURNS; turn++) {
    for (const side of SIDES) {
      await rig.warm(side, marts[side]);
      samples[side].push(...(await measure(side, turn)));
    }
  }
  return samples;
}
