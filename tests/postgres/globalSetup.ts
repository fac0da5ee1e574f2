import { startPostgres } from '../support/postgres.js';

export default async function setup({ provide }) {
  const postgres = await startPostgres();
  provide('postgresUrl', postgres.url);
  return postgres.close;
}
