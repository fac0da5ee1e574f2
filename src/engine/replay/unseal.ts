import type { EndedBy } from '../ending.js';
import { isCount, isObject } from '../specs.js';
import { CHECKSUM_LENGTH, checksumOf, FORMAT, MAX_HOURS, MAX_LENGTH, MAX_STEPS } from './format.js';
import { refuse } from './refusal.js';

/** What a text says of itself. Nothing in it has been held against any rules. */
export interface Claim {
  game: string;
  rulesVersion: number;
  seed: string;
  /** The rule props and the difficulty. */
  options: Record<string, unknown>;
  lastStep: number;
  endedBy: EndedBy;
  assisted: boolean;
  durationMs: number;
  /** The actions, with a byte in each character. */
  bytes: string;
}

const ENDERS: unknown[] = ['rules', 'time', 'player', 'host'] satisfies EndedBy[];
const HEADER_FIELDS = 8;
/** The deepest that JSON may nest, which keeps every recursion over it shallow. */
const MAX_DEPTH = 32;

function checkedBody(given: unknown): string {
  if (typeof given !== 'string') {
    refuse('malformed', `A replay is a string, not ${given === null ? 'null' : typeof given}.`);
  }
  if (given.length > MAX_LENGTH) {
    refuse('too-long', `A replay has at most ${MAX_LENGTH} characters, not ${given.length}.`);
  }
  // A mail program or an editor may have wrapped it.
  const text = given.replace(/\s+/g, '');
  const body = text.slice(0, -CHECKSUM_LENGTH);
  if (!body || /[^\w-]/.test(text)) {
    refuse('malformed', 'This is not a replay, which is a long run of letters, digits, - and _.');
  }
  if (checksumOf(body) !== text.slice(-CHECKSUM_LENGTH)) {
    refuse('malformed', 'This is not a whole replay: it is cut short or mistyped, if it is one.');
  }
  if (body[0] !== FORMAT) {
    refuse('unknown-version', 'This replay is in the format of a later react-coinop.');
  }
  return body.slice(1);
}

function isShallow(value: unknown, depth = MAX_DEPTH): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return depth > 0 && Object.values(value).every((inner) => isShallow(inner, depth - 1));
}

function split(body: string): [header: unknown, bytes: string] {
  try {
    const bytes = atob(body.replaceAll('-', '+').replaceAll('_', '/'));
    const [json = ''] = bytes.split('\n', 1);
    return [json === bytes ? null : JSON.parse(decodeURI(json)), bytes.slice(json.length + 1)];
  } catch {
    return [null, ''];
  }
}

/** Opens a text as far as it can be opened with no rules. It throws a `Refusal`. */
export function unseal(given: unknown): Claim {
  const [header, bytes] = split(checkedBody(given));
  const fields: unknown[] = Array.isArray(header) ? header : [];
  const [game, rulesVersion, seed, options, lastStep, endedBy, assisted, durationMs] = fields;
  const isWhole =
    fields.length === HEADER_FIELDS &&
    typeof game === 'string' &&
    isCount(rulesVersion) &&
    typeof seed === 'string' &&
    isObject(options) &&
    isShallow(options) &&
    isCount(lastStep) &&
    ENDERS.includes(endedBy) &&
    typeof assisted === 'boolean' &&
    isCount(durationMs);
  if (!isWhole) refuse('malformed', 'This replay’s header cannot be read.');
  if (lastStep > MAX_STEPS) {
    refuse('too-long', `A replay has at most ${MAX_STEPS} steps, which is ${MAX_HOURS} hours.`);
  }
  const ending = { endedBy: endedBy as EndedBy, assisted, durationMs };
  return { game, rulesVersion, seed, options, lastStep, ...ending, bytes };
}
