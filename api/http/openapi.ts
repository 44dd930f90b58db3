import swagger from '@fastify/swagger';
import swaggerUi from '@fastify/swagger-ui';
import type { FastifySchema } from 'fastify';
import { jsonSchemaTransform, jsonSchemaTransformObject } from 'fastify-type-provider-zod';
import { z } from 'zod';
import { API_VERSION } from '../version.ts';
import type { Api } from './api.ts';
import { PROBLEM_TYPE } from './errors.ts';
import { Problem } from './schemas.ts';
import { PAGE_POLICY } from './security-headers.ts';

const DOCUMENT = {
  openapi: '3.1.0',
  info: {
    title: 'MoviesGraph',
    version: API_VERSION,
    description:
      "Titles, people and the credits between them, from IMDb's datasets. It is read-only and needs no key. " +
      "Ids are IMDb's, a missing value is `null`, and errors are RFC 9457 problems.",
    license: { name: 'MIT', identifier: 'MIT' },
  },
  servers: [{ url: '/' }],
  security: [],
  tags: [
    { name: 'search', description: 'Find titles and people by name.' },
    { name: 'nodes', description: 'Browse titles and people, or read one.' },
    { name: 'graph', description: 'Follow the credits between titles and people.' },
    { name: 'marts', description: "Read the tables that the server's operator has added." },
    { name: 'lists', description: "The user's own lists, served to their own machine alone." },
    { name: 'service', description: 'What is being served, and whether all is well.' },
  ],
};

export const problemResponse = (description: string): object => ({
  description,
  content: { [PROBLEM_TYPE]: { schema: Problem } },
});

function withDescription(schema: z.ZodType): object {
  return { description: schema.description ?? 'The answer.', content: { 'application/json': { schema } } };
}

/** Adds what every route under `/api/v1` has in common, so that each declares only its own part. */
export function completeSchemas(api: Api): void {
  api.addHook('onRoute', (route) => {
    const own: FastifySchema = route.schema ?? {};
    const query = own.querystring instanceof z.ZodObject ? own.querystring.shape : {};
    const errors = {
      400: problemResponse('A parameter is wrong or unknown; `errors` names it.'),
      ...((own.params || ['from', 'ids', 'people'].some((name) => name in query)) && {
        404: problemResponse('There is no such thing.'),
      }),
      ...('cursor' in query && {
        409: problemResponse('The cursor is from an earlier build. Start again without it.'),
      }),
      429: problemResponse('Past the rate limit. Wait for `Retry-After` seconds.'),
      503: problemResponse('Too busy, or without a catalogue or a database. Wait for `Retry-After` seconds.'),
      default: problemResponse('Any other error.'),
    };
    const responses: Record<number, unknown> = { ...errors, ...(own.response as object) };
    if (responses[200] instanceof z.ZodType) responses[200] = withDescription(responses[200]);
    route.schema = { querystring: z.strictObject({}), ...own, response: responses };
  });
}

/** The transform emits each named schema twice, for input and for output, whether or not anything refers to it. */
function withoutUnusedSchemas<Document extends { components?: { schemas?: object } }>(document: Document): Document {
  const text = JSON.stringify(document);
  const all = Object.entries(document.components?.schemas ?? {});
  const used = all.filter(([name]) => text.includes(`"#/components/schemas/${name}"`));
  if (used.length === all.length) return document;
  return withoutUnusedSchemas({ ...document, components: { schemas: Object.fromEntries(used) } });
}

export async function serveOpenApi(api: Api): Promise<void> {
  await api.register(swagger, {
    openapi: DOCUMENT,
    transform: jsonSchemaTransform,
    transformObject: (document) => withoutUnusedSchemas(jsonSchemaTransformObject(document) as object),
  });
  await api.register(swaggerUi, {
    routePrefix: '/docs',
    theme: { title: 'MoviesGraph API' },
    uiConfig: { layout: 'BaseLayout', tryItOutEnabled: true },
    // Swagger UI sets style attributes.
    staticCSP: PAGE_POLICY.replace("style-src 'self'", "style-src 'self' 'unsafe-inline'"),
  });
  api.get('/openapi.json', { schema: { hide: true } }, async (_request, reply) => {
    reply.header('access-control-allow-origin', '*');
    return api.swagger();
  });
}
