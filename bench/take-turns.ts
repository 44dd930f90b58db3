import { type Rig, SIDES, type Side } from './rig.ts';

export const TURNS = 4;

/** Warms both sides, then samples them in short turns, so that a slow minute of the machine falls on both alike. */
export async function takeTurns(
  rig: Rig,
  marts: Record<Side, string[]>,
  warmUp: (side: Side) => Promise<unknown>,
  measure: (side: Side, turn: number) => Promise<number[]>,
): Promise<Record<Side, number[]>> {
  for (const side of SIDES) {
    await rig.warm(side, marts[side]);
    await warmUp(side);
  }
  const samples: Record<Side, number[]> = { ours: [], baseline: [] };
  for (let turn = 0; turn < TURNS; turn++) {
    for (const side of SIDES) {
      await rig.warm(side, marts[side]);
      samples[side].push(...(await measure(side, turn)));
    }
  }
  return samples;
}
