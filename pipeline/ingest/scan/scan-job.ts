import type { Contract } from '../../sources/contract.ts';
import type { Scope } from './scope.ts';
import type { Tally } from './tally.ts';

export interface ScanJob {
  contract: Contract;
  tally: Tally;
  /** Null for a user's source, whose rows are all in scope. */
  scope: Scope | null;
  /** Whether the file was loaded before the latest one, perhaps under an older contract. */
  isKept: boolean;
}
