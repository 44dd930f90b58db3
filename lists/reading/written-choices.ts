import { identityOf } from '../choices.ts';
import { ListError } from '../list-error.ts';
import type { Choice, RowTitle } from '../schemas.ts';
import { badCell, type Cell, describeCell } from './cell.ts';
import { parseTitleId } from './row-title.ts';

/** Not "none", which programs also write in a cell that is merely empty. */
export const REFUSED = 'refused';

/** Gathers the choices in an export. Rewatches share one choice, so it is enough that one of their rows has it. */
export class WrittenChoices {
  readonly #first = new Map<string, { line: number; choice: Choice }>();

  add(row: RowTitle, cell: Cell): void {
    const title = cell.text.toLowerCase() === REFUSED ? null : parseTitleId(cell);
    if (title === undefined) throw badCell(cell, `an IMDb id or the word ${REFUSED}`);
    const first = this.#first.get(identityOf(row));
    if (!first) this.#first.set(identityOf(row), { line: cell.line, choice: { row, title } });
    else if (first.choice.title !== title) {
      throw new ListError(`${describeCell(cell)}, but line ${first.line} has another choice for the same title.`);
    }
  }

  get all(): Choice[] {
    return [...this.#first.values()].map(({ choice }) => choice);
  }
}
