import { Agent, request } from 'node:http';
import { text } from 'node:stream/consumers';

const agent = new Agent({ keepAlive: true });

/** A bare client, since `fetch` would add more time than some replies take. Anything but a 200 is an error. */
export function ask(url: string, body?: unknown): Promise<string> {
  const options = body ? { agent, method: 'POST', headers: { 'content-type': 'application/json' } } : { agent };
  return new Promise((resolve, reject) => {
    request(url, options, (response) => {
      text(response).then(
        (reply) =>
          response.statusCode === 200 ? resolve(reply) : reject(new Error(`${url}: ${response.statusCode} ${reply}`)),
        reject,
      );
    })
      .on('error', reject)
      .end(body ? JSON.stringify(body) : undefined);
  });
}
