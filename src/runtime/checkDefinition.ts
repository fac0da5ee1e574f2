import { checkMembers, insistent } from '../engine/checkRules.js';
import { isCount, isObject } from '../engine/specs.js';
import type { GameDefinition } from './game.js';

const MEMBERS = [
  'rules',
  'size',
  'labels',
  'input',
  'view',
  'controls',
  'palette',
  'hud',
  'sounds',
];
const SHELL_CONTROLS = ['pause', 'music', 'restart'];

/** One character, or an `event.code`, which always begins with a capital. Tab is the page's. */
const KEY = /^(.|(?!Tab$)[A-Z]\w+)$/;

const isLength = (length: number): boolean => Number.isFinite(length) && length > 0;

/** Throws for a definition that could never work. TypeScript finds most of these sooner. */
export function checkDefinition(definition: GameDefinition): void {
  const { rules, size, labels, controls = {}, input, view, hud = view } = definition;
  const insist = insistent('createGame: ');

  checkMembers(definition, MEMBERS, insist);
  insist(rules?.completeEvents, 'rules must come from defineRules');
  const isSize = isLength(size?.width) && isLength(size.height);
  insist(isSize, 'size must be a width and a height above 0');
  insist(typeof labels?.title === 'string', 'labels.title must be a string');
  for (const [name, part] of Object.entries({ input, view, hud })) {
    insist(typeof part === 'function', `${name} must be a function`);
  }
  for (const [name, binding] of Object.entries(controls)) {
    insist(!SHELL_CONTROLS.includes(name), `controls.${name} is a control that every game has`);
    const { keys = [], pad = [] } = { ...binding };
    const isBinding =
      isObject(binding) && Array.isArray(keys) && Array.isArray(pad) && pad.every(isCount);
    insist(isBinding, `controls.${name} must be like { keys: ["Space"], pad: [0] }`);
    for (const key of keys) {
      const rule = 'one character, or a code other than Tab, such as "Space"';
      insist(KEY.test(key), `controls.${name} has the key "${key}", which must be ${rule}`);
    }
  }
}
