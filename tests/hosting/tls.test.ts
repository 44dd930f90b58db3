import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { setUpDatabase } from '../../db/setup/set-up-database.ts';
import { query } from '../support/database.ts';
import { program, startPostgres } from '../support/postgres.ts';
import { createFolder } from '../support/workspace.ts';

function makeCertificates(cwd) {
  const openssl = (words) => execFileSync('openssl', words.split(' '), { cwd, stdio: 'ignore' });
  const make = 'req -x509 -days 2 -nodes -newkey ec -pkeyopt ec_paramgen_curve:prime256v1';
  for (const name of ['authority', 'stranger'])
    openssl(`${make} -subj /CN=${name} -keyout ${name}.key -out ${name}.crt`);
  const signed = '-CA authority.crt -CAkey authority.key -addext subjectAltName=DNS:localhost';
  openssl(`${make} ${signed} -subj /CN=localhost -keyout server.key -out server.crt`);
  return Object.fromEntries(['server.key', 'server.crt'].map((file) => [file, readFileSync(join(cwd, file))]));
}

test("with a private authority, psql's URLs work or are told the form that does, and no certificate goes unchecked", async () => {
  const folder = await createFolder();
  const server = await startPostgres({
    files: makeCertificates(folder),
    args: ['-c', 'ssl=on', '-c', 'ssl_cert_file=../server.crt', '-c', 'ssl_key_file=../server.key'],
  });
  const base = server.urlOf('postgres');
  await query(base, `copy (values ('hostssl all all all trust')) to program 'cat > pg_hba.conf'`);
  await query(base, 'select pg_reload_conf()');
  const warnings = vi.spyOn(process, 'emitWarning');
  const urlOf = (settings, host = 'localhost') => `${base.replace('127.0.0.1', host)}?${settings}`;
  const authority = `sslrootcert=${folder}/authority.crt`;

  for (const url of [
    urlOf(`sslmode=verify-full&${authority}`),
    urlOf(`sslmode=require&${authority}`),
    urlOf(`sslmode=verify-ca&${authority}`, '127.0.0.1'),
  ]) {
    const { urls } = await setUpDatabase(url);
    expect(await query(urls.api, 'select ssl from pg_stat_ssl where pid = pg_backend_pid()')).toEqual([{ ssl: true }]);
    expect(spawnSync(program('psql'), [urls.bi, '-Atc', 'select 1'], { encoding: 'utf8' }).stdout).toBe('1\n');
  }
  for (const [url, message] of [
    [urlOf(''), /only connections with TLS.*sslmode=verify-full&sslrootcert=FILE/],
    [urlOf('sslmode=require'), /authority that is not known here.*sslmode=verify-full&sslrootcert=FILE/],
    [urlOf('sslmode=verify-full&sslrootcert=system'), /authority that is not known here/],
    [urlOf(`sslmode=verify-ca&sslrootcert=${folder}/stranger.crt`), /authority that is not known here/],
    [urlOf(`sslmode=verify-full&${authority}`, '127.0.0.1'), /certificate is for another name/],
    [urlOf(`sslmode=verify-full&sslrootcert=${folder}/lost.crt`), /certificate file .*lost.crt cannot be read/],
  ]) {
    await expect(setUpDatabase(url)).rejects.toThrow(message);
  }
  expect(warnings).not.toHaveBeenCalled();
});
