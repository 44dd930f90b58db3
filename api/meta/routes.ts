import type { Fact } from '../../db/exposure.ts';
import type { FactDeclaration } from '../facts/schemas.ts';
import type { Api } from '../http/api.ts';
import { Meta } from './schemas.ts';

const ATTRIBUTION = 'Information courtesy of IMDb (https://www.imdb.com). Used with permission.';

const schema = {
  operationId: 'getMeta',
  summary: 'The catalogue that is being served',
  description: 'Its build, age, size and credit, and the values that filters can find in it.',
  tags: ['service'],
  response: { 200: Meta },
};

export async function metaRoutes(api: Api, { lists }: { lists: boolean }): Promise<void> {
  api.get('/meta', { schema }, async ({ catalogue: { build, summary, facts } }) => {
    const { id: buildId, builtAt, snapshotDate, source, counts } = build;
    const { roles, kinds, genres, years, rated } = summary;
    const declare = async (fact: Fact): Promise<FactDeclaration> => {
      const { name, node, label, description, type, attribution, logo } = fact;
      return { name, node, label, description, type, attribution, logo, hosts: await facts.hosts(fact) };
    };
    return {
      buildId,
      builtAt: builtAt.toISOString(),
      snapshotDate,
      source,
      attribution: ATTRIBUTION,
      counts,
      roles,
      kinds,
      genres,
      years,
      rated,
      episodes: build.hasEpisodes,
      facts: await Promise.all(facts.all.map(declare)),
      lists,
    };
  });
}
