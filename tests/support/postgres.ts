import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';

const DEBIAN_FOLDER = '/usr/lib/postgresql';

function findPrograms(): string {
  const debians = existsSync(DEBIAN_FOLDER) ? readdirSync(DEBIAN_FOLDER) : [];
  const found = [
    ...(process.env.PATH ?? '').split(delimiter),
    ...debians.map((version) => join(DEBIAN_FOLDER, version, 'bin')),
  ].find((folder) => existsSync(join(folder, 'initdb')));
  if (found) return found;
  throw new Error(
    'PostgreSQL’s initdb is not on PATH. Install it (Debian: "apt-get install postgresql"; macOS: "brew install postgresql").',
  );
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Starts a PostgreSQL of its own, in a temporary folder and on the loopback address. */
export async function startPostgres() {
  const programs = findPrograms();
  const folder = mkdtempSync(join(tmpdir(), 'coinop-postgres-'));
  const port = await freePort();
  // It refuses to run as root.
  const idOf = (flag: string) => Number(spawnSync('id', [flag, 'postgres']).stdout);
  const user = process.getuid?.() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : undefined;
  if (user) chownSync(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder };

  const flags = '-U coinop -A trust -E UTF8 --locale=C --no-sync'.split(' ');
  const made = spawnSync(join(programs, 'initdb'), ['-D', folder, ...flags], options);
  if (made.status !== 0) throw new Error(`initdb failed\n${made.error ?? made.stderr}`);

  let server;
  async function start() {
    const place = ['-D', folder, '-h', '127.0.0.1', '-p', `${port}`, '-k', ''];
    server = spawn(join(programs, 'postgres'), place, options);
    let printed = '';
    await new Promise((resolve, reject) => {
      server.stderr.on(
        'data',
        (text) => /ready to accept/.test((printed = printed.slice(-2000) + text)) && resolve(0),
      );
      server.on('exit', () => reject(new Error(printed)));
    });
  }

  /** With no checkpoint, so that the next start has to recover. */
  async function crash() {
    if (server.exitCode !== null) return;
    server.kill('SIGQUIT');
    await once(server, 'exit');
  }

  await start();
  return {
    url: `postgres://coinop@127.0.0.1:${port}/postgres`,
    start,
    crash,
    async close() {
      await crash();
      rmSync(folder, { recursive: true });
    },
  };
}
