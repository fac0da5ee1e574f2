import { logFailure } from './denial.js';
import type { Database } from './options.js';
import { MIGRATION, SCHEMA_VERSION } from './schema.js';

/** Runs one statement, once the tables exist. Numbers must be selected as `integer` or `float8`. */
export type Query = <Row>(text: string, ...values: unknown[]) => Promise<Row[]>;

/** A time as a parameter. */
export const sqlTime = (time: number): string => new Date(time).toISOString();

export function connect(db: Database & { on?: unknown }): Query {
  let migrated: Promise<void> | undefined;

  // A pool says so when the database drops an idle connection. Unheard, that ends the process.
  if (typeof db.on === 'function') {
    db.on('error', (cause: unknown) => logFailure('The database dropped a connection.', cause));
  }

  const run: Query = async <Row>(text: string, ...values: unknown[]) => {
    try {
      return (await db.query(text, values)).rows as Row[];
    } catch (cause) {
      throw new Error('The leaderboard’s database failed.', { cause });
    }
  };

  async function migrate(): Promise<void> {
    await run(MIGRATION);
    const [found] = await run<{ version: number }>('SELECT version FROM coinop_version');
    if (found?.version !== SCHEMA_VERSION) {
      throw new Error(
        `The leaderboard’s tables are at version ${found?.version}, and this react-coinop knows ${SCHEMA_VERSION}. Upgrade it.`,
      );
    }
  }

  return async (text, ...values) => {
    migrated ??= migrate().catch((cause: unknown) => {
      migrated = undefined;
      throw cause;
    });
    await migrated;
    return run(text, ...values);
  };
}
