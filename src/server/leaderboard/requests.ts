// Checks the members of a request, which may come from anyone.
import { isHexId } from '../../common/hex.js';
import { MESSAGE_VERSION, type Requests, type TableQuery } from '../../common/messages.js';
import { readSeed } from '../../common/seedProps.js';
import type { ReadProp } from '../../engine/reader.js';
import { DIFFICULTIES } from '../../engine/rules.js';
import { custom, flag, integer, oneOf, type Spec } from '../../engine/specs.js';
import { MAX_LENGTH } from '../../engine/replay/format.js';
import { deny } from './denial.js';
import { readStrictly } from './strictReader.js';

export type Message = {
  [Type in keyof Requests]: Requests[Type] & {
    type: Type;
    /** The browser's own key, which only a server with no `identify` heeds. */
    player: string | null;
  };
}[keyof Requests];

export const LIMIT = integer(1, 1000);
export const DEFAULT_LIMIT = 10;

const TYPES = ['standings', 'replay', 'ticket', 'run', 'rename'] as const;

const textUpTo = (length: number): Spec<string> =>
  custom(`a string of up to ${length} characters`, (value) =>
    typeof value === 'string' && value.length <= length ? value : undefined,
  );
const anyText = textUpTo(10_000);
const digest = custom('32 hexadecimal digits', (value) => (isHexId(value) ? value : undefined));

function readMembers(read: ReadProp, complaints: string[]): Message {
  function need<Value>(name: string, spec: Spec<Value>): Value {
    const value = read(name, spec, null);
    if (value === null) complaints.push(`${name} is missing.`);
    return value as Value;
  }
  const readTable = (): TableQuery => ({
    game: need('game', anyText),
    rulesVersion: read('rulesVersion', integer(1, Number.MAX_SAFE_INTEGER), null),
    difficulty: read('difficulty', oneOf(DIFFICULTIES), null),
    variant: read('variant', anyText, ''),
    seed: readSeed(read),
    daily: read('daily', flag, null),
  });

  const type = need('type', oneOf(TYPES));
  const player = read('player', digest, null);
  switch (type) {
    case 'replay':
      return { type, player, ...readTable(), entryId: need('entryId', digest) };
    case 'ticket': {
      const asked = readTable();
      const difficulty = need('difficulty', oneOf(DIFFICULTIES));
      const daily = asked.daily ?? false;
      return { type, player, ...asked, difficulty, daily, nonce: need('nonce', digest) };
    }
    case 'run': {
      const [ticket, replay] = [need('ticket', anyText), need('replay', textUpTo(MAX_LENGTH))];
      return { type, player, ticket, replay, name: read('name', anyText, '') };
    }
    case 'rename':
      return { type, player, entryId: need('entryId', digest), name: need('name', anyText) };
    default:
      return { type, player, ...readTable(), limit: read('limit', LIMIT, DEFAULT_LIMIT) };
  }
}

export function readMessage(fields: Record<string, unknown>): Message {
  if (fields.version !== MESSAGE_VERSION && fields.version !== `${MESSAGE_VERSION}`) {
    deny(
      'unknown-version',
      `This is a react-coinop leaderboard, which takes requests with version ${MESSAGE_VERSION}.`,
    );
  }
  return readStrictly(fields, (complaint) => deny('malformed', complaint), readMembers);
}
