import type { FieldSpec } from './specs.js';

/** The fields of each type of action. */
export type ActionSpecs = Record<string, Record<string, FieldSpec<unknown>>>;

/** The actions that these specs allow. */
export type ActionOf<Specs extends ActionSpecs> = {
  [Type in keyof Specs & string]: { type: Type } & {
    [Field in keyof Specs[Type]]: ReturnType<Specs[Type][Field]['at']>;
  };
}[keyof Specs & string];

/** Returns a copy of an action that is exactly as declared, and throws for any other. */
export function checkAction<Action extends { type: string }>(
  specs: ActionSpecs,
  action: Action,
): Action {
  const { type, ...given }: Record<string, unknown> = action ?? {};
  const fields = typeof type === 'string' && Object.hasOwn(specs, type) && specs[type];
  if (!fields) {
    throw new TypeError(`An action's type must be one of ${Object.keys(specs).join(', ')}.`);
  }
  const checked: Record<string, unknown> = { type };
  for (const name of Object.keys({ ...fields, ...given })) {
    const spec = Object.hasOwn(fields, name) ? fields[name] : undefined;
    if (!spec && given[name] === undefined) continue;
    checked[name] = spec?.parse(given[name]);
    // A prop may be spelt loosely, but a run must mean one thing wherever it is replayed.
    if (checked[name] === undefined || checked[name] !== given[name]) {
      throw new TypeError(`${type}.${name} must be ${spec?.allowed ?? 'declared in actions'}.`);
    }
  }
  return checked as Action;
}
