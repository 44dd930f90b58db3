import { objectsIn } from '../../compile/syntax-tree.ts';

/** SQL whose columns cannot be followed without guessing. */
export class Untraceable extends Error {
  /** In bytes, as the parser counts. */
  readonly offset: number;

  /** `at` is the part of the parse tree that is at fault. */
  constructor(message: string, at: unknown) {
    super(message);
    const offsets = objectsIn(at).map((object) => ('location' in object ? Number(object.location) : -1));
    this.offset = offsets.find((offset) => offset >= 0) ?? 0;
  }
}
