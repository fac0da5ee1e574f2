import type { ActionOf, ActionSpecs } from './actions.js';
import { completeEvents } from './events.js';
import { GAME_IDS } from './ids.js';
import type { BuiltInRules, Rules, RulesEvent, RulesStatus } from './rules.js';
import { isCount, type OptionSpec } from './specs.js';
import type { GameTypes } from './types.js';

/** Never add to these: a game's option wins over any common prop that comes after it. */
const COMMON_PROP =
  /^(on[A-Z].*|aria-.*|data-.*|key|ref|children|id|className|style|theme|difficulty|seed|paused|pauseOnBlur|muted|defaultMuted|volume|palette|labels|keys|touchControls|features|playerName|demo|autoFocus|storageKey|storage)$/;

type Inferred<
  Id extends string,
  State,
  Actions extends ActionSpecs,
  Specs extends Record<string, OptionSpec<unknown>>,
  Stats extends object,
  Event extends { type: string },
> = {
  id: Id;
  options: { [Name in keyof Specs]: Specs[Name]['fallback'] };
  state: State;
  action: ActionOf<Actions>;
  event: Event;
  stats: Stats;
  reason: string;
  cause: string;
  display: object;
  control: string;
  label: string;
  colour: string;
};

function check(rules: Rules): void {
  const { id, version, options = {}, actions } = rules;
  function insist(isRight: unknown, rule: string): void {
    if (!isRight) throw new TypeError(`defineRules("${id}"): ${rule}.`);
  }

  insist(/^[a-z\d-]+$/.test(id ?? ''), 'id must be lower-case letters, digits and hyphens');
  const isTaken = GAME_IDS.some((builtIn) => builtIn === `${id}`) && !('isBuiltIn' in rules);
  insist(!isTaken, 'that id is a built-in game’s');
  insist(isCount(version) && version > 0, 'version must be a whole number from 1');
  const { create, act, status, tick = act } = rules;
  for (const [name, part] of Object.entries({ create, act, status, tick })) {
    insist(typeof part === 'function', `${name} must be a function`);
  }
  for (const [name, spec] of Object.entries(options)) {
    insist(!COMMON_PROP.test(name), `options.${name} is named like a prop that every game has`);
    if (typeof spec === 'function' && 'isBuiltIn' in rules) continue;
    const { fallback, parse, allowed } = { ...spec } as Partial<OptionSpec<unknown>>;
    insist(parse && fallback !== undefined, `options.${name} must be a spec with a .default()`);
    const isAllowed = fallback === null || parse?.(fallback) !== undefined;
    insist(isAllowed, `the default of options.${name} must be ${allowed}`);
  }
  insist(actions, 'actions must be an object');
  for (const [type, fields] of Object.entries(actions)) {
    insist(
      fields && !('type' in fields),
      `actions.${type} must be an object, with no field "type"`,
    );
    for (const [name, spec] of Object.entries(fields)) {
      const isField = isCount(spec?.count) && spec.parse(spec.at(0)) !== undefined;
      insist(isField, `actions.${type}.${name} must be integer(min, max) or oneOf([…])`);
    }
  }
}

/** A bad score or level would be stored, and then read back as damage. */
function checkStatus(status: RulesStatus): RulesStatus {
  const { score, level = 1 } = status;
  if (Number.isFinite(score) && isCount(level)) return status;
  throw new TypeError(`status needs a finite score and a whole level, not ${score} and ${level}.`);
}

/** @internal */
export function defineRules<Types extends GameTypes>(
  rules: BuiltInRules<Types>,
): BuiltInRules<Types>;
/**
 * Declares a game's rules, for `createGame`, and infers its types from them. It throws if the
 * declaration is wrong.
 */
export function defineRules<
  const Id extends string,
  State,
  Actions extends ActionSpecs,
  Specs extends Record<string, OptionSpec<unknown>> = Record<never, never>,
  Stats extends object = Record<never, never>,
  Event extends { type: string } = RulesEvent,
>(
  rules: Omit<Rules<Inferred<Id, State, Actions, Specs, Stats, Event>>, 'options' | 'actions'> & {
    /** The game's rule props, each a spec with a default. */
    options?: Specs;
    /** Everything that a player can do, with the spec of each field. */
    actions: Actions;
  },
): Rules<Inferred<Id, State, Actions, Specs, Stats, Event>>;
export function defineRules(rules: Rules): Rules {
  check(rules);
  if ('isBuiltIn' in rules) return rules;
  return { ...rules, status: (state) => checkStatus(rules.status(state)), completeEvents };
}
