/** The values that a prop may take. */
export interface Spec<Value> {
  /** Finishes the sentence "It must be …". */
  readonly allowed: string;
  /** Returns the value to use, or `undefined` for one that is not allowed. */
  parse(value: unknown): Value | undefined;
  /** Makes an option, which has this value when its prop is omitted or not allowed. */
  default(value: Value): OptionSpec<Value>;
  /** Makes an option that is `null` when its prop is omitted or not allowed. */
  default(value: null): OptionSpec<Value | null>;
}

/** A spec with a default: an entry of a game's `options`. */
export interface OptionSpec<Value> extends Pick<Spec<Value>, 'allowed' | 'parse'> {
  /** The default. */
  readonly fallback: Value;
}

/** A spec whose values can be counted off, as those of an action's fields must be. */
export interface FieldSpec<Value> extends Spec<Value> {
  /** How many values it allows. */
  readonly count: number;
  /** One of them, by an index from 0. */
  at(index: number): Value;
  /** @internal */
  indexOf(value: Value): number;
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) >= 0;
}

export function isSameJson(first: unknown, second: unknown): boolean {
  return JSON.stringify(first) === JSON.stringify(second);
}

/** A CMS or an MDX file gives numbers as strings. */
export function toNumber(value: unknown): number {
  if (typeof value === 'string' && value.trim()) return Number(value);
  return typeof value === 'number' ? value : NaN;
}

/**
 * An option of any other kind. `allowed` finishes the sentence "It must be …", and `parse`
 * returns plain JSON, or `undefined` for a value that is not allowed.
 */
export function custom<Value>(
  allowed: string,
  parse: (value: unknown) => Value | undefined,
): Spec<Value> {
  return {
    allowed,
    parse,
    default: <Fallback>(fallback: Fallback) => ({ allowed, parse, fallback }),
  };
}

export function numberIn(min: number, max: number): Spec<number> {
  return custom(`a number from ${min} to ${max}`, (value) => {
    const number = toNumber(value);
    return number >= min && number <= max ? number : undefined;
  });
}

/** A whole number, with both ends included. */
export function integer(min: number, max: number): FieldSpec<number> {
  const spec = custom(`a whole number from ${min} to ${max}`, (value) => {
    const number = toNumber(value);
    // Adding 0 turns -0, which JSON cannot hold, into 0.
    return Number.isInteger(number) && number >= min && number <= max ? number + 0 : undefined;
  });
  return {
    ...spec,
    count: max - min + 1,
    at: (index) => min + index,
    indexOf: (value) => value - min,
  };
}

/** One of a few words, numbers or booleans. */
export function oneOf<const Value extends string | number | boolean>(
  choices: readonly Value[],
): FieldSpec<Value> {
  const loosely = (value: unknown): string => String(value).trim().toLowerCase();
  const spec = custom(`one of ${choices.join(', ')}`, (value) => {
    if (choices.includes(value as Value)) return value as Value;
    if (typeof value === 'object') return undefined;
    return choices.find((choice) => loosely(choice) === loosely(value));
  });
  return {
    ...spec,
    count: choices.length,
    at: (index) => choices[index] as Value,
    indexOf: (value) => choices.indexOf(value),
  };
}

export const flag: Spec<boolean> = /* @__PURE__ */ oneOf([true, false]);

export const anyFunction = /* @__PURE__ */ custom('a function', (value) =>
  typeof value === 'function' ? value : undefined,
);

export const anyString = /* @__PURE__ */ custom('a string', (value) =>
  typeof value === 'string' ? value : undefined,
);

export const stringOrNumber = /* @__PURE__ */ custom('a string or a number', (value) =>
  typeof value === 'string' || Number.isFinite(value) ? `${value}` : undefined,
);
