import type { Version } from '../stored/versions.ts';
import { tableNameOf } from './fingerprint.ts';
import type { PlannedModel } from './plan-models.ts';

/**
 * The table that each relation should show, given the checksum of each staging table.
 * A model that is not selected keeps its current table, edited or not, for as long as that table's inputs stand.
 * Once they change it is built too, so that marts never disagree.
 */
export function findTargets(
  models: PlannedModel[],
  checksums: Map<string, string>,
  versions: Version[],
): Map<string, string> {
  const current = new Map(versions.filter((it) => it.isCurrent && it.isReady).map((it) => [it.relation, it]));
  const targets = new Map<string, string>();
  // Drafts read the marts that are published, which after a rollback are not the newest.
  const hasDrafts = models.some(({ layer }) => layer === 'draft');
  for (const { relation, layer, needs, definition, isSelected } of models) {
    const inputs = needs.map((need) => targets.get(need) ?? checksums.get(need) ?? '');
    const shown = current.get(relation);
    const stands = shown && shown.table === tableNameOf(relation, shown.definition, inputs);
    const isKept = shown && ((hasDrafts && layer === 'gold') || (!isSelected && stands));
    targets.set(relation, isKept ? shown.table : tableNameOf(relation, definition, inputs));
  }
  return targets;
}
