import { once } from 'node:events';
import { createServer, request } from 'node:http';

/** A local forward proxy that wants `login`. It passes plain requests on, and answers each CONNECT with `tunnelStatus`. */
export async function startProxy(login) {
  const isLoggedIn = ({ headers }) => headers['proxy-authorization'] === `Basic ${btoa(login)}`;
  const server = createServer((asked, response) => {
    proxy.requests.push(`${asked.method} ${asked.url}`);
    if (!isLoggedIn(asked)) return response.writeHead(407).end();
    const { 'proxy-authorization': _, ...headers } = asked.headers;
    request(asked.url, { headers }, (reply) => {
      reply.on('error', () => response.destroy()).pipe(response.writeHead(reply.statusCode, reply.headers));
    }).end();
  });
  server.on('connect', (asked, socket) => {
    proxy.requests.push(`${asked.method} ${asked.url}`);
    socket.on('error', () => {}).end(`HTTP/1.1 ${isLoggedIn(asked) ? proxy.tunnelStatus : 407} No\r\n\r\n`);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const proxy = {
    host: `127.0.0.1:${server.address().port}`,
    requests: [],
    tunnelStatus: 403,
    async close() {
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    },
  };
  return proxy;
}
