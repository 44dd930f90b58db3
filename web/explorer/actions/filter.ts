import type { Filters } from '../scene/filters.ts';
import type { Connection } from '../scene/scene.ts';
import { setFilters } from '../scene/transitions.ts';
import { commit, currentScene } from '../store.ts';
import { openConnection } from './open.ts';

// "Actors only" and the filter of roles both say which credits to follow, so setting one lets the other go.

/** Filters apply inside the search for paths, so a connection is searched again, unless it has been explored. */
export function applyFilters(filters: Filters): void {
  const scene = currentScene();
  if (scene.subject.type !== 'connection') {
    commit(setFilters(scene, filters));
    return;
  }
  const subject = { ...scene.subject, actorsOnly: scene.subject.actorsOnly && filters.roles.length === 0 };
  const explored = [...scene.nodes.values()].some(({ parent }) => parent !== null);
  if (explored) commit(setFilters({ ...scene, subject }, filters));
  else void openConnection(subject, filters);
}

export function toggleActorsOnly(connection: Connection): void {
  void openConnection({ ...connection, actorsOnly: !connection.actorsOnly }, { ...currentScene().filters, roles: [] });
}
