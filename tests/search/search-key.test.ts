import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, inject, test } from 'vitest';
import { foldPlain } from '../../api/search/query/fold.ts';
import { connect } from '../../db/connections.ts';
import { query } from '../support/database.ts';

const KEYS = {
  'The Matrix': 'the matrix',
  '  Two   spaces ': 'two spaces',
  'Cœur d’été!': 'coeur dete',
  ['Cœur d’été!'.normalize('NFD')]: 'coeur dete',
  'Night´s `End`': 'nights end',
  'Renée Møller, Łukasz Weiß': 'renee moller lukasz weiss',
  'ÆON Þór Đặng IŞIK İz ılık': 'aeon thor dang isik iz ilik',
  'Salt&Iron': 'salt and iron',
  'WALL·E — 8½': 'wall e 81 2',
  'Ｆｕｌｌ\u00a0wi\u00addth': 'full width',
  'ТИХИЙ Ёж': 'тихии еж',
  'ΟΔΌΣ οδός': 'οδοσ οδοσ',
  ԱՐԵՎ: 'արեվ',
  '川の旅、2': '川 の 旅 2',
  '100%_\\': '100',
  '! ! !': '!!!',
  '…': '...',
};

// Some builds of PostgreSQL, such as conda-forge's 16, have no ICU.
const hasIcu =
  (await query(inject('server').superuserUrl, `select from pg_collation where collname = 'tr-x-icu'`)).length > 0;

// In Turkish, the database's own lower case of I is ı.
const LOCALES = [
  ['c', `locale 'C'`],
  ['turkish', `locale 'C' locale_provider icu icu_locale 'tr-TR'`],
];
const available = LOCALES.filter(([, locale]) => hasIcu || !locale.includes('icu'));

describe.each(available)('under the %s locale', (name, locale) => {
  let client;
  const fold = async (text) => (await client.query('select imdb.search_key($1) as key', [text])).rows[0].key;

  beforeAll(async () => {
    const { superuserUrl } = inject('server');
    await query(superuserUrl, `create database search_key_${name} template template0 encoding 'UTF8' ${locale}`);
    client = await connect(Object.assign(new URL(superuserUrl), { pathname: `search_key_${name}` }).href);
    await client.query(`create schema imdb; ${readFileSync(new URL('../../db/search-key.sql', import.meta.url))}`);
  });
  afterAll(() => client.end());

  test('names fold to their keys', async () => {
    const keys = {};
    for (const text of Object.keys(KEYS)) keys[text] = await fold(text);
    expect(keys).toEqual(KEYS);
  });

  test('the server folds plain text to the same keys', async () => {
    const characters = Array.from({ length: 0x180 - 32 }, (_, at) => String.fromCharCode(32 + at));
    const mixed = fc.sample(fc.string({ unit: fc.constantFrom(..."aZ9  -'`&_é"), maxLength: 8 }), {
      seed: 1,
      numRuns: 500,
    });
    const texts = [...characters.map((it) => `a${it}b`), ...mixed].filter((text) => foldPlain(text) !== undefined);
    const { rows } = await client.query('select imdb.search_key(unnest($1::text[])) as key', [texts]);
    expect(texts.length).toBeGreaterThan(600);
    expect(texts.map(foldPlain)).toEqual(rows.map(({ key }) => key));
  });

  test('a part of a name folds to a part of its key, which folds to itself', async () => {
    const text = fc.string({ unit: fc.constantFrom(..."aZ9 -'&%éØßЙς川が·\u0301\t"), maxLength: 6 });
    await fc.assert(
      fc.asyncProperty(text, text, text, async (before, part, after) => {
        const key = await fold(`${before}x${part}${after}`);
        expect(key).toContain(await fold(`x${part}`.normalize()));
        expect(await fold(key)).toBe(key);
      }),
      { seed: 1, numRuns: 150 },
    );
  });
});
