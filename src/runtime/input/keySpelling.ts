import type { Session } from '../session/session.js';
import { KEY_CODES } from './keyCodes.js';
import { defaultKeys } from './keys.js';

/** What people write for a key, besides its code in any case. */
const NICKNAMES = {
  up: 'ArrowUp',
  down: 'ArrowDown',
  left: 'ArrowLeft',
  right: 'ArrowRight',
  uparrow: 'ArrowUp',
  downarrow: 'ArrowDown',
  leftarrow: 'ArrowLeft',
  rightarrow: 'ArrowRight',
  esc: 'Escape',
  spacebar: 'Space',
  return: 'Enter',
  del: 'Delete',
  ins: 'Insert',
  pgup: 'PageUp',
  pgdn: 'PageDown',
  shift: 'Shift',
  leftshift: 'ShiftLeft',
  rightshift: 'ShiftRight',
};

const BINDINGS = new Map([
  ...KEY_CODES.map((code): [string, string] => [code.toLowerCase(), code]),
  ...Object.entries(NICKNAMES),
]);

/** A game never hears Tab, nor any key while one of the others is down. */
const BROWSERS_KEY = /^(tab|ctrl|cmd|command|option|win|(control|alt|meta)(left|right)?)$/;

export interface ParsedKeys {
  /** Each is one character, an `event.code`, or `Shift`. */
  keys: string[];
  /** Each finishes the sentence "It has …". */
  faults: string[];
}

const squeeze = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, '');

function bindingOf(name: string): string | undefined {
  if (name.length === 1) return name;
  return BROWSERS_KEY.test(squeeze(name)) ? undefined : BINDINGS.get(squeeze(name));
}

function faultOf(name: string, entry: string): string {
  if (!name) return `"${entry}", which has a blank. Give a comma or a space alone, as "," or " "`;
  if (BROWSERS_KEY.test(squeeze(name))) return `"${name}", which is left to the browser`;
  if (/\w\s*\+\s*\S/.test(name)) return `"${name}", but a combination cannot be bound`;
  return `"${name}", which is not one character, nor an event.code such as "ArrowUp"`;
}

/** An entry of more than one character may have spaces round it, or be a list with commas. */
export function parseKeys(entries: readonly string[]): ParsedKeys {
  const keys = new Set<string>();
  const faults = new Set<string>();
  for (const entry of entries) {
    const isOneCharacter = entry.length === 1;
    const names = isOneCharacter ? [entry] : entry.trim().split(/\s*(?<!^),\s*/);
    for (const name of names) {
      const binding = bindingOf(name);
      if (binding) keys.add(binding);
      else faults.add(faultOf(name, entry));
    }
  }
  return { keys: [...keys], faults: [...faults] };
}

/** Puts the session's keys right, and reports those that cannot be. A control that loses all gets its default. */
export function respellKeys({ config, game, reportProblem }: Session): void {
  const defaults = defaultKeys(game.controls);
  const controls = Object.entries(config.keys).map(([control, entries]) => {
    const { keys, faults } = parseKeys(entries);
    const isLost = faults.length > 0 && keys.length === 0;
    const outcome = isLost ? 'Using the default.' : 'It is ignored.';
    for (const fault of faults) reportProblem('props', `keys.${control} has ${fault}. ${outcome}`);
    return [control, isLost ? parseKeys(defaults[control] ?? []).keys : keys];
  });
  config.keys = Object.fromEntries(controls);
}
