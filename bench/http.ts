import { request } from 'undici';

/** A bare client, since `fetch` would add more time than some replies take. Anything but a 200 is an error. */
export async function ask(url: string, body?: unknown): Promise<string> {
  const post = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) } as const;
  const response = await request(url, body ? post : {});
  const reply = await response.body.text();
  if (response.statusCode !== 200) throw new Error(`${url}: ${response.statusCode} ${reply}`);
  return reply;
}
