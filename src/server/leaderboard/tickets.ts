import { deny } from './denial.js';
import { isSameSecret, type Sign } from './signing.js';
import type { Table } from './tables.js';

/** Leave to enter one run. It is signed rather than stored. */
export interface Ticket {
  /** It becomes the entry's. */
  id: string;
  table: Table;
  isDaily: boolean;
  /** The run's. */
  seed: string;
  issuedAt: number;
  expiresAt: number;
}

const FORMAT = '1';

export async function sealTicket(sign: Sign, ticket: Ticket, playerId: string): Promise<string> {
  const { id, table, isDaily, seed, issuedAt, expiresAt } = ticket;
  const { game, rulesVersion, difficulty, variant } = table;
  // A page can read its ticket, which therefore names its player only by a signature.
  const owner = await sign('owner', id, playerId);
  const body = JSON.stringify([
    ...[id, owner, isDaily, seed, issuedAt, expiresAt],
    ...[game, rulesVersion, difficulty, variant, table.seed],
  ]);
  return `${FORMAT}.${await sign('ticket', body)}.${body}`;
}

export async function openTicket(sign: Sign, text: string, playerId: string): Promise<Ticket> {
  const [, format, signature = '', body = ''] = /^(\d+)\.(\w+)\.(.*)$/s.exec(text) ?? [];
  if (format !== FORMAT || !isSameSecret(signature, await sign('ticket', body))) {
    deny('forged', 'This ticket was not issued by this server, or has been changed.');
  }
  const [id, owner, isDaily, seed, issuedAt, expiresAt, ...split] = JSON.parse(body);
  if (owner !== (await sign('owner', id, playerId))) {
    deny('other-player', 'This ticket is another player’s.');
  }
  const [game, rulesVersion, difficulty, variant, tableSeed] = split;
  const table = { game, rulesVersion, difficulty, variant, seed: tableSeed };
  return { id, table, isDaily, seed, issuedAt, expiresAt };
}
