import { once } from 'node:events';
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';

export const TOKEN = 'a-read-access-token';

/** Invented, in the proportions of TMDB's own. */
export const LOGO =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 154 20"><rect width="154" height="20" rx="10" fill="teal"/></svg>';

export const overviewOf = (id) =>
  `The story of ${id}, in which someone wants something, meets every kind of trouble on the way to it, and comes home changed.`;

const LANGUAGES = [
  { iso_639_1: 'en', english_name: 'English', name: 'English' },
  { iso_639_1: 'ko', english_name: 'Korean', name: '한국어/조선말' },
];
const NOTHING = {
  movie_results: [],
  person_results: [],
  tv_results: [],
  tv_episode_results: [],
  tv_season_results: [],
};

/** Invented, but for these: Oldboy and Parasite are Korean, Chernobyl is a series, and Metropolis is unknown. */
function find(id) {
  if (id === 'tt0017136') return NOTHING;
  if (id.startsWith('nm'))
    return {
      ...NOTHING,
      person_results: [{ id: 1, media_type: 'person', profile_path: id.endsWith('0') ? null : `/${id}.jpg` }],
    };
  const language = ['tt0364569', 'tt6751668'].includes(id) ? 'ko' : 'en';
  const title = { id: 1, overview: overviewOf(id), original_language: language, poster_path: `/${id}.jpg` };
  return { ...NOTHING, [id === 'tt7366338' ? 'tv_results' : 'movie_results']: [title] };
}

function pictureOf(path) {
  const hue = Number(path.replace(/\D/g, '')) % 360;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="200" height="300"><rect width="200" height="300" fill="hsl(${hue} 50% 40%)"/><circle cx="100" cy="120" r="60" fill="hsl(${hue + 150} 60% 70%)"/></svg>`;
}

function answer({ pathname, searchParams }, { authorization }) {
  const failure = (status, code, message) => [status, { success: false, status_code: code, status_message: message }];
  if (authorization !== `Bearer ${TOKEN}`) return failure(401, 7, 'Invalid API key');
  if (pathname === '/3/configuration/languages') return [200, LANGUAGES];
  const [, id] = /^\/3\/find\/((?:tt|nm)\d{7,})$/.exec(pathname) ?? [];
  return id && searchParams.get('external_source') === 'imdb_id' ? [200, find(id)] : failure(404, 34, 'Not found');
}

/** A local stand-in for TMDB's API and its image server. It answers its tenth request with a 429. */
export async function startTmdb() {
  const requests = [];
  const server = createServer((request, response) => {
    const { url, headers } = request;
    if (url.startsWith('/t/p/'))
      return response.writeHead(200, { 'content-type': 'image/svg+xml' }).end(pictureOf(url));
    const [status, body] =
      requests.push(url) === 10 ? [429, { status_code: 25 }] : answer(new URL(url, address), headers);
    response.writeHead(status, { 'content-type': 'application/json', 'retry-after': '0' }).end(JSON.stringify(body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const address = `http://127.0.0.1:${server.address().port}`;
  return {
    address,
    requests,
    /** Points the recipe's files in a folder at the stand-in, and lifts their rates so that tests are quick. */
    async redirect(folder) {
      for (const part of ['sources', 'models']) {
        for (const path of (await readdir(join(folder, part), { recursive: true })).filter(extname)) {
          const text = await readFile(join(folder, part, path), 'utf8');
          const local = text.replace(/https:\/\/(api\.themoviedb|image\.tmdb)\.org/g, address);
          await writeFile(join(folder, part, path), local.replace(/^rate: \d+/m, 'rate: 5000'));
        }
      }
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
