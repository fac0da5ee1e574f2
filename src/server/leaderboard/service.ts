import { anyFunction, custom, isObject } from '../../engine/specs.js';
import { readBoards } from './boards.js';
import type { Service } from './context.js';
import { connect } from './database.js';
import { createQueue, createRateLimit } from './limits.js';
import type { LeaderboardOptions } from './options.js';
import { createSigner } from './signing.js';
import { mistakeIn, readStrictly, unknownMember } from './strictReader.js';

const MIN_SECRET_LENGTH = 32;
/** Each holds the event loop for a slice at a time. With only one, a long run would hold up the rest. */
const REPLAYED_AT_ONCE = 4;
const HOOKS = ['identify', 'onRun', 'cleanName'];

/** A browser writes an origin in one way only, so each is put into that way. */
const origins = custom('a list of origins, such as ["https://www.example.com"]', (value) => {
  const texts = [value].flat().flatMap((text) => `${text}`.split(/[\s,]+/).filter(Boolean));
  const isOrigin = (text: string): boolean =>
    /^https?:\/\/[^/*?#]+\/?$/i.test(text) && URL.canParse(text);
  return texts.every(isOrigin) ? texts.map((text) => new URL(text).origin) : undefined;
});

/** It throws a `TypeError` that names the first mistake, and never quotes the secret. */
export function createService(options: LeaderboardOptions): Service {
  const fail: (complaint: string) => never = mistakeIn('createLeaderboard: ');
  if (!isObject(options)) fail('it takes { db, secret, boards }.');
  const { db, secret, boards, identify, onRun, cleanName } = options;
  const allowOrigins = readStrictly(options, fail, (read, complaints) => {
    complaints.push(
      ...unknownMember(options, ['db', 'secret', 'boards', ...HOOKS, 'allowOrigins']),
    );
    for (const name of HOOKS) read(name, anyFunction, null);
    return read('allowOrigins', origins, []);
  });
  if (typeof secret !== 'string' || secret.trim().length < MIN_SECRET_LENGTH) {
    fail(
      `secret is ${secret ? 'too short, or not a string' : 'missing'}. It must be ${MIN_SECRET_LENGTH} or more random characters, such as \`openssl rand -hex 32\` prints.`,
    );
  }
  if (typeof db?.query !== 'function')
    fail('db must have a query method, as a pg.Pool has. If it is a promise, await it.');
  if (!Array.isArray(boards)) fail("boards must be a list, such as [{ game: 'frogger' }].");
  return {
    ...{ identify, onRun, cleanName, allowOrigins },
    boards: readBoards(boards),
    query: connect(db),
    sign: createSigner(secret),
    charge: createRateLimit(),
    inTurn: createQueue(REPLAYED_AT_ONCE),
  };
}
