// No container is started here: each service's own command and environment run as plain processes.
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { parse } from 'yaml';
import { spawnCommand } from '../support/command.ts';
import { query } from '../support/database.ts';
import { freePort } from '../support/ports.ts';
import { startPostgres } from '../support/postgres.ts';
import { createFolder } from '../support/workspace.ts';

const file = readFileSync('docker-compose.yml', 'utf8');

function servicesWith(variables) {
  const filled = file.replace(/\$\{(\w+):([-?])([^}]*)\}/g, (_, name, kind, rest) => {
    if (!variables[name] && kind === '?') throw new Error(`${name}: ${rest}`);
    return variables[name] ?? rest;
  });
  return parse(filled, { merge: true }).services;
}

describe('docker-compose.yml', () => {
  const passwords = { OWNER_PASSWORD: randomUUID(), READER_PASSWORD: randomUUID() };
  const { postgres, worker, server } = servicesWith(passwords);

  test.each(Object.keys(passwords))('has no default for %s', (name) => {
    expect(() => servicesWith({ ...passwords, [name]: undefined })).toThrow(name);
  });

  test('publishes nothing to other machines until PUBLIC_HOST is set, and then only the server', () => {
    const portsWith = (more) =>
      Object.values(servicesWith({ ...passwords, ...more })).flatMap(({ ports = [] }) => ports);
    expect(portsWith({})).toEqual(['127.0.0.1:3001:3001', '127.0.0.1:3000:3000']);
    expect(portsWith({ PUBLIC_HOST: '0.0.0.0', PUBLIC_PORT: '80' })).toEqual([
      '127.0.0.1:3001:3001',
      '0.0.0.0:80:3000',
    ]);
  });

  test("the server never sees the owner's password or the data folder", () => {
    expect(JSON.stringify(server)).not.toContain(passwords.OWNER_PASSWORD);
    expect(server.volumes).toBeUndefined();
  });

  test('its services, started in order, become healthy and serve the demo', async () => {
    const {
      POSTGRES_USER: user,
      POSTGRES_PASSWORD: password,
      POSTGRES_DB,
      POSTGRES_INITDB_ARGS,
    } = postgres.environment;
    const database = await startPostgres({
      user,
      password,
      initdb: POSTGRES_INITDB_ARGS.split(' '),
      args: postgres.command.slice(1),
    });
    await query(database.urlOf('postgres'), `create database ${POSTGRES_DB}`);

    const addresses = {
      'postgres:5432': `127.0.0.1:${database.port}`,
      3000: await freePort(),
      3001: await freePort(),
      '0.0.0.0': '127.0.0.1',
    };
    const local = (text) =>
      text.replace(/postgres:5432|(?<=^|:)300[01](?=\/|$)|^0\.0\.0\.0$/g, (found) => addresses[found]);
    const running = [];
    for (const { command, environment, healthcheck } of [worker, server]) {
      const env = Object.fromEntries(Object.entries(environment).map(([name, value]) => [name, local(value)]));
      const cwd = await createFolder();
      const service = spawnCommand(command.slice(1).map(local), { cwd, env: { ...env, MOVIESGRAPH_DATA_DIR: cwd } });
      onTestFinished(() => service.stop());
      running.push(service);
      await vi.waitFor(async () => expect((await fetch(local(healthcheck.test.at(-1)))).status).toBe(200), 30_000);
    }

    await vi.waitFor(
      async () => {
        const response = await fetch(local('http://127.0.0.1:3000/api/v1/titles/tt0133093'));
        expect(await response.json()).toMatchObject({ name: 'The Matrix' });
      },
      { timeout: 60_000, interval: 250 },
    );
    await running[0].waitFor(/Next build/);
    for (const service of running) expect((await service.stop()).code).toBe(0);
  });
});
