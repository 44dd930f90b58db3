import { type Catalogue, hydrateVertices, requireVertex } from '../catalogue/catalogue.ts';
import type { Api } from '../http/api.ts';
import { type Node, Person, PersonParams, Title, TitleParams } from '../nodes/schemas.ts';

async function readNode<Found extends Node>(catalogue: Catalogue, id: string): Promise<Found> {
  const { nodes } = await hydrateVertices(catalogue, [requireVertex(catalogue.graph, id)]);
  return nodes[0] as Found;
}

export async function nodeRoutes(api: Api): Promise<void> {
  api.get(
    '/titles/:id',
    {
      schema: {
        operationId: 'getTitle',
        summary: 'A title',
        description: "A film's or a series' facts. Its people are in its neighbourhood.",
        tags: ['nodes'],
        params: TitleParams,
        response: { 200: Title },
      },
    },
    ({ catalogue, params }) => readNode<Title>(catalogue, params.id),
  );

  api.get(
    '/people/:id',
    {
      schema: {
        operationId: 'getPerson',
        summary: 'A person',
        description: "A person's facts. Their titles are in their neighbourhood.",
        tags: ['nodes'],
        params: PersonParams,
        response: { 200: Person },
      },
    },
    ({ catalogue, params }) => readNode<Person>(catalogue, params.id),
  );
}
