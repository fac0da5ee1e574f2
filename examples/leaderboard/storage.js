import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';

const folder = process.env.DATA_DIR || 'data';

function inFolder(name) {
  mkdirSync(folder, { recursive: true });
  return join(realpathSync(folder), name);
}

/**
 * Two processes on one PGlite folder lose rows, and say nothing. The lock is a local port that the
 * folder's path picks: unlike a file, it is given up however its process ends.
 */
async function lock(path) {
  const port = 20_000 + (crc32(path) % 10_000);
  try {
    await once(createServer().listen(port, '127.0.0.1').unref(), 'listening');
  } catch {
    console.error(
      `Another process is using ${path}, or its lock, port ${port}. PGlite cannot be shared: ` +
        'stop that process, or set DATABASE_URL to use PostgreSQL.',
    );
    process.exit(1);
  }
}

export async function openDatabase() {
  if (process.env.DATABASE_URL) {
    const { Pool } = await import('pg');
    return new Pool({ connectionString: process.env.DATABASE_URL, connectionTimeoutMillis: 5000 });
  }
  const path = inFolder('pglite');
  await lock(path);
  const { PGlite } = await import('@electric-sql/pglite');
  return PGlite.create(path);
}

/** In production, set SECRET: every process must have the same one. */
export function readSecret() {
  if (process.env.SECRET !== undefined) return process.env.SECRET;
  const file = inFolder('secret');
  if (!existsSync(file)) writeFileSync(file, randomBytes(32).toString('hex'), { mode: 0o600 });
  return readFileSync(file, 'utf8');
}
