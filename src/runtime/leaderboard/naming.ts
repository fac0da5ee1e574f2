// Sends on a name that is typed on a result screen.
import { cutName } from '../../common/names.js';
import type { VerifiedEvent } from '../callbacks.js';
import type { Session } from '../session/session.js';
import { playerKeyIn, type Letter } from './papers.js';

const RENAME_KEPT_MS = 24 * 3_600_000;

export interface Naming {
  /** What the server has, or will have. */
  name: string;
  /** Once there is a run to give it to. */
  rename?(name: string): void;
}

export function nameOf({ config, lineup }: Session): string {
  const { playerName, features } = config;
  return cutName((playerName ?? ((features.nameEntry && lineup.settings.name) || '')).trim());
}

export function followName(session: Session, naming: Naming): void {
  const name = nameOf(session);
  if (!naming.rename || name === naming.name) return;
  naming.name = name;
  naming.rename(name);
}

/** For a run that is in already, and whose ticket has gone: it carries nothing until it is renamed. */
export function letterFor(session: Session, verified: VerifiedEvent): Letter | undefined {
  const { game, difficulty, seed, entryId } = verified;
  const url = session.config.leaderboard;
  const player = playerKeyIn(session.attempt.storageLocation);
  if (!url || !player) return undefined;
  const pass = { url, player, ticket: '', day: null, expiresAt: Date.now() + RENAME_KEPT_MS };
  return { ...pass, id: entryId, entryId, event: { game, difficulty, seed }, name: '' };
}
