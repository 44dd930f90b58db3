import { symlink, writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { createConfig, lintFromString } from '@redocly/openapi-core';
import Ajv from 'ajv/dist/2020.js';
import fc from 'fast-check';
import { generateSource } from 'oazapfts';
import { beforeAll, expect, test } from 'vitest';
import { createFolder, sharedCatalogue } from '../support/workspace.ts';
import { serve } from './serve.ts';

let api;
let document;
beforeAll(async () => {
  api = await serve((await sharedCatalogue('demo')).database, { listsFolder: await createFolder() });
  document = (await api.request('/openapi.json')).json();
});

test("the document is OpenAPI 3.1 and passes Redocly's strict rules", async () => {
  const rules = {
    'operation-description': 'error',
    'parameter-description': 'error',
    'no-invalid-schema-examples': 'error',
  };
  const config = await createConfig({ extends: ['recommended-strict'], rules });
  const problems = await lintFromString({ source: JSON.stringify(document), absoluteRef: 'openapi.json', config });
  expect(document.openapi).toMatch(/^3\.1\./);
  expect(problems.map(({ message, location }) => `${location[0].pointer}: ${message}`)).toEqual([]);
});

test('the document states defaults and describes each answer', () => {
  const { parameters, responses } = document.paths['/api/v1/paths'].get;
  expect(parameters.find(({ name }) => name === 'limit').schema).toMatchObject({
    minimum: 1,
    maximum: 200,
    default: 10,
  });
  expect(responses[200].description).toBe('The shortest paths between two nodes.');
});

test("a neighbourhood's centre has the type of its route", () => {
  const centreOf = (name) => document.components.schemas[name].properties.center.$ref.split('/').at(-1);
  expect([centreOf('PersonNeighbourhood'), centreOf('TitleNeighbourhood')]).toEqual(['Person', 'Title']);
});

test('a client generated from the document works', async () => {
  const folder = await createFolder();
  await symlink(resolve('node_modules'), `${folder}/node_modules`);
  await writeFile(`${folder}/client.ts`, await generateSource(structuredClone(document), { optimistic: true }));
  const client = await import(`${folder}/client.ts`);
  client.defaults.baseUrl = await api.listen();

  const { paths, degrees } = await client.findPaths('nm0000102', 'nm0000206', { roles: 'actor,actress', limit: 1 });
  expect(degrees).toBe(2);
  expect((await client.getSubgraph({ ids: paths[0] })).edges.length).toBeGreaterThanOrEqual(4);
  expect((await client.getTitle('tt0133093')).name).toBe('The Matrix');
  await expect(client.getPerson('nm0000000')).rejects.toMatchObject({ status: 404, data: { code: 'not-found' } });
});

test('/docs loads only its own files, and all of them exist', async () => {
  const { body } = await api.request('/docs');
  const links = [...body.matchAll(/(?:src|href)="([^"]+)"/g)].map(([, link]) => new URL(link, 'http://localhost/docs'));
  expect(links.length).toBeGreaterThan(2);
  for (const { host, pathname } of links) {
    expect([host, pathname, (await api.request(pathname)).statusCode]).toEqual(['localhost', pathname, 200]);
  }
});

const ODD = [
  '',
  ' ',
  '\0',
  '%',
  '_',
  '\\',
  "'",
  '..',
  '__proto__',
  '-1',
  '1e400',
  'NaN',
  '9'.repeat(30),
  'a'.repeat(1100),
];
const junk = fc.oneof(fc.constantFrom(...ODD), fc.string({ unit: 'binary' }), fc.double(), fc.integer());

function validFor(schema, examples = schema.examples) {
  if (schema.enum) return fc.constantFrom(...schema.enum);
  if (schema.type === 'boolean') return fc.boolean();
  if (schema.type === 'integer') return fc.integer({ min: schema.minimum, max: schema.maximum });
  if (schema.type === 'number') return fc.integer({ min: schema.minimum, max: schema.maximum * 10 }).map((n) => n / 10);
  if (schema.type === 'array') return fc.array(validFor(schema.items));
  if (schema.type === 'object') {
    return fc.record(
      Object.fromEntries(Object.entries(schema.properties).map(([name, part]) => [name, validFor(part)])),
    );
  }
  const fitting = schema.pattern ? fc.stringMatching(new RegExp(schema.pattern)) : fc.string();
  return examples
    ? fc.oneof({ arbitrary: fc.constantFrom(...examples), weight: 8 }, { arbitrary: fitting, weight: 1 })
    : fitting;
}

function requestsFor(path, method, { parameters = [], requestBody }) {
  const mostly = (valid, invalid) => fc.oneof({ arbitrary: valid, weight: 9 }, { arbitrary: invalid, weight: 1 });
  const values = parameters.map(({ name, schema, required, example, description }) => {
    const shown = example ?? /such as `(.*?)`/.exec(description)?.[1];
    const value = mostly(validFor(schema, shown === undefined ? schema.examples : [shown]), junk);
    return [name, required ? value : fc.option(value, { nil: undefined, freq: 2 })];
  });
  const bodySchema = requestBody?.content['application/json'].schema;
  const body = bodySchema ? mostly(validFor(bodySchema), fc.jsonValue()) : fc.constant(undefined);
  return fc.tuple(fc.record(Object.fromEntries(values)), body).map(([given, body]) => {
    const inQuery = Object.entries(given).filter(([name, value]) => value !== undefined && !path.includes(`{${name}}`));
    // An empty segment, or one of dots, would address another route.
    const segment = (_, name) => encodeURIComponent(given[name]).replace(/^\.*$/, '-');
    const url = `${path.replace(/\{(\w+)\}/g, segment)}?${new URLSearchParams(inQuery)}`;
    return {
      url,
      method,
      ...(bodySchema && { body: JSON.stringify(body), headers: { 'content-type': 'application/json' } }),
    };
  });
}

test('generated requests, valid or not, get no 500 and no reply outside its schema', async () => {
  const ajv = new Ajv({ strict: false, validateFormats: false }).addSchema(document, 'api');
  const neverSucceeded = new Set();
  for (const [path, operations] of Object.entries(document.paths)) {
    for (const [method, operation] of Object.entries(operations)) {
      // The demo has no list, served mart or episodes; their own tests cover the replies where there are some.
      if (!/\/lists\/|\/marts\/|\/episodes/.test(path)) neverSucceeded.add(path);
      const answersInSchema = async ({ url, ...request }) => {
        const { statusCode, headers, json } = await api.request(url, request);
        expect(statusCode).toBeLessThan(500);
        if (statusCode === 200) neverSucceeded.delete(path);
        const place = [
          path,
          method,
          'responses',
          statusCode,
          'content',
          headers['content-type'].split(';')[0],
          'schema',
        ];
        const validate = ajv.getSchema(
          `api#/paths/${place.map((part) => String(part).replaceAll('/', '~1')).join('/')}`,
        );
        expect(validate, `${statusCode} is documented`).toBeDefined();
        expect(validate(json()) ? [] : validate.errors).toEqual([]);
      };
      await fc.assert(fc.asyncProperty(requestsFor(path, method, operation), answersInSchema), {
        seed: 31,
        numRuns: 120,
      });
    }
  }
  expect([...neverSucceeded]).toEqual([]);
});
