import { isObject } from '../engine/specs.js';
import type { GameDefinition } from './game.js';

const SHELL_CONTROLS = ['pause', 'music', 'restart'];

/** Throws for a definition that could never work. TypeScript finds most of these sooner. */
export function checkDefinition(definition: GameDefinition): void {
  const { rules, size, labels, controls = {}, input, view } = definition;
  function insist(isRight: unknown, rule: string): void {
    if (!isRight) throw new TypeError(`createGame: ${rule}.`);
  }
  const isLength = (length: number): boolean => Number.isFinite(length) && length > 0;

  insist(rules?.completeEvents, 'rules must come from defineRules');
  insist(
    isLength(size?.width) && isLength(size.height),
    'size must be a width and a height above 0',
  );
  insist(typeof labels?.title === 'string', 'labels.title must be a string');
  for (const [name, part] of Object.entries({ input, view })) {
    insist(typeof part === 'function', `${name} must be a function`);
  }
  for (const [name, binding] of Object.entries(controls)) {
    insist(!SHELL_CONTROLS.includes(name), `controls.${name} is a control that every game has`);
    const { keys = [], pad = [] } = { ...binding };
    insist(
      isObject(binding) && Array.isArray(keys) && Array.isArray(pad),
      `controls.${name} must be like { keys: ["Space"], pad: [0] }`,
    );
  }
}
