import { randomUUID } from 'node:crypto';
import { inject, onTestFinished } from 'vitest';

let pglite;

/** An empty schema for one test: in PGlite, or under `npm run test:postgres` in a real server. */
export async function emptyDatabase() {
  const schema = `test_${randomUUID().replaceAll('-', '')}`;
  const connectionString = inject('postgresUrl');
  if (!connectionString) {
    const db = (pglite ??= new (await import('@electric-sql/pglite')).PGlite());
    await db.exec(`CREATE SCHEMA ${schema}; SET search_path = ${schema}`);
    // What a page of this test sends late must not reach the next test's schema.
    let isOver = false;
    onTestFinished(() => void (isOver = true));
    const query = (text, values?) => (isOver ? new Promise(() => {}) : db.query(text, values));
    return { query, exec: (statements) => db.exec(statements) };
  }
  const { Pool } = await import('pg');
  const pool = new Pool({ connectionString, options: `-c search_path=${schema}` });
  await pool.query(`CREATE SCHEMA ${schema}`);
  onTestFinished(() => pool.end());
  return Object.assign(pool, { exec: (statements) => pool.query(statements) });
}

/** Every row of every table of ours. */
export async function contentsOf(db) {
  const contents = {};
  const tables = await db.query(
    `SELECT tablename::text FROM pg_tables WHERE schemaname = current_schema() ORDER BY 1`,
  );
  for (const { tablename } of tables.rows) {
    const all = await db.query(
      `SELECT to_jsonb(each)::text AS row FROM ${tablename} each ORDER BY 1`,
    );
    contents[tablename] = all.rows.map(({ row }) => JSON.parse(row));
  }
  return contents;
}
