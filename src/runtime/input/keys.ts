import type { Text } from '../text.js';
import type { ControlBinding } from './controls.js';

export type KeyMap = Record<string, string[]>;

export const commonKeys = {
  up: ['ArrowUp', 'KeyW'],
  left: ['ArrowLeft', 'KeyA'],
  down: ['ArrowDown', 'KeyS'],
  right: ['ArrowRight', 'KeyD'],
  pause: ['p', 'Escape'],
  music: ['m'],
  restart: ['n'],
};

/** The controls that every game has. */
export type CommonControl = keyof typeof commonKeys;

/** A game's own controls come first, so that their keys win over a common use of the same key. */
export function defaultKeys(controls: Record<string, ControlBinding> = {}): KeyMap {
  const own = Object.fromEntries(
    Object.entries(controls).map(([name, binding]) => [name, [...(binding.keys ?? [])]]),
  );
  return { ...own, ...commonKeys, ...own };
}

type KeyPress = Pick<KeyboardEvent, 'key' | 'code'>;

/** `Shift` stands for both of those keys. */
const eitherSide = (code: string): string => code.replace(/(Left|Right)$/, '');

function matches(binding: string, { key = '', code }: KeyPress): boolean {
  // Virtual keyboards and simple test events give no code.
  const position = code || guessCode(key);
  if (binding.length > 1) return binding === position || binding === eitherSide(position);
  if (binding.toLowerCase() === key.toLowerCase()) return true;
  const isNonLatin = /^(?!\p{sc=Latin})[\p{L}\p{M}]+$/u.test(key) && !/[a-z]/i.test(key);
  return isNonLatin && code === guessCode(binding);
}

function guessCode(key: string): string {
  if (key === ' ') return 'Space';
  return key.length === 1 ? `Key${key.toUpperCase()}` : key;
}

export function controlFor(keys: KeyMap, press: KeyPress): string | undefined {
  return Object.keys(keys).find((control) =>
    keys[control]?.some((binding) => matches(binding, press)),
  );
}

const ARROWS = new Map([
  ['ArrowUp', '↑'],
  ['ArrowDown', '↓'],
  ['ArrowLeft', '←'],
  ['ArrowRight', '→'],
]);

/** What the help prints on a key cap. */
export function keyCap(binding: string, text: Text): string {
  const code = guessCode(binding);
  return ARROWS.get(code) ?? (text(`key${eitherSide(code)}`) || code.replace(/^(Key|Digit)/, ''));
}
