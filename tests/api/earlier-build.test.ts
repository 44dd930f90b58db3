import { expect, test } from 'vitest';
import { withClient } from '../../db/connections.ts';
import { readPublishedBuild } from '../../db/published-build.ts';
import { query } from '../support/database.ts';
import { publish, serve } from './serve.ts';

test('a build whose graph is stored as version 0.1.0 stored it is served whole', async () => {
  const { database } = await publish({
    titles: [{ id: 1 }, { id: 9_000_000 }],
    people: [{ id: 1 }],
    credits: [
      { title: 1, person: 1, role: 'actor', characters: ['Ida'] },
      { title: 9_000_000, person: 1, role: 'director' },
    ],
  });
  const { tables } = await withClient(database.urls.api, readPublishedBuild);
  await query(
    database.superuserUrl,
    `alter table ${tables.graph_credits} drop title_range cascade, drop has_characters cascade`,
  );

  const { edges } = await (await serve(database)).get('/people/nm0000001/neighbourhood');
  expect(edges).toMatchObject([
    { titleId: 'tt0000001', roles: ['actor'], characters: ['Ida'] },
    { titleId: 'tt9000000', roles: ['director'], characters: [] },
  ]);
});
