import { cutName } from '../../common/names.js';
import { custom, stringOrNumber } from '../../engine/specs.js';
import { deny, logFailure } from './denial.js';
import type { LeaderboardOptions } from './options.js';
import { digestOf } from './signing.js';

export interface Player {
  id: string;
  /** From the site's sign-in, which leaves none to be typed. */
  name: string | undefined;
}

const MAX_ID_LENGTH = 200;

/** PostgreSQL takes no NUL, and would merge ids that differ in half a surrogate pair. */
export const playerId = custom(
  `a string or a number of 1 to ${MAX_ID_LENGTH} characters, none of them a control character`,
  (value) => {
    const id = typeof value === 'bigint' ? `${value}` : stringOrNumber.parse(value);
    return id && id.length <= MAX_ID_LENGTH && !/[\p{Cc}\p{Cs}]/u.test(id) ? id : undefined;
  },
);

/** `key` is the secret that a browser made up for itself. */
export async function playerOf(
  request: Request,
  key: string | null,
  identify: LeaderboardOptions['identify'],
): Promise<Player | null> {
  if (!identify) {
    return key ? { id: `anonymous:${await digestOf(['player', key])}`, name: undefined } : null;
  }
  const found = await identify(request);
  if (!found) return null;
  const id = playerId.parse(found.id);
  if (!id) throw new TypeError(`identify must give null, or an id that is ${playerId.allowed}.`);
  return { id, name: stringOrNumber.parse(found.name)?.trim() || undefined };
}

export function signedIn(player: Player | null): Player {
  return player ?? deny('signed-out', 'Only a player who is signed in may enter.');
}

/** These could not be stored, or would turn round the text that follows a name. */
const UNSAFE = /[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu;

const tidy = (name: string): string =>
  cutName(
    name
      .replace(/[^\S\ufeff]+/g, ' ')
      .replace(UNSAFE, '')
      .trim(),
  ).trim();

/** If the site's filter fails, the run goes in with no name. */
export async function nameFor(
  player: Player,
  typed: string,
  cleanName: LeaderboardOptions['cleanName'],
): Promise<string> {
  const name = tidy(player.name ?? typed);
  if (!name || !cleanName) return name;
  try {
    return tidy((await cleanName(name)) ?? '');
  } catch (cause) {
    logFailure('cleanName failed, or gave something other than a string.', cause);
    return '';
  }
}
