import type { Model } from '../compile/model.ts';
import type { Lineage } from '../lineage/trace-project.ts';

export interface Finding {
  rule: string;
  model: string;
  file: string;
  message: string;
  remedy: string;
}

/** What a rule may know beyond its own model. */
export interface Surroundings {
  lineage: Lineage;
  modelOf(relation: string): Model | undefined;
  /** The models that read it, in their SQL or in a test. */
  readersOf(relation: string): string[];
  /** False when a model does not compile, so that what it reads is not known. */
  isComplete: boolean;
}

export interface Fault {
  /** What is wrong, as it follows the model's name: "has no grain". */
  fault: string;
  remedy: string;
  /** The file to mend, when that is not the model's SQL. */
  file?: string;
}

export type Rule = (model: Model, surroundings: Surroundings) => Fault[];
