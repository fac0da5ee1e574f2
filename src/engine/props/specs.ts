/** How to read one prop. */
export interface Spec<Value> {
  /** Finishes the sentence "It must be …". */
  allowed: string;
  /** Returns `undefined` for a value that is not allowed. */
  parse(value: unknown): Value | undefined;
}

/** Reads a prop by name. An omitted or bad value gives `fallback`. */
export type ReadProp = <Value, Fallback = Value>(
  name: string,
  spec: Spec<Value>,
  fallback: Fallback,
) => Value | Fallback;

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) >= 0;
}

/** A CMS or an MDX file gives numbers as strings. */
export function toNumber(value: unknown): number {
  if (typeof value === 'string' && value.trim()) return Number(value);
  return typeof value === 'number' ? value : NaN;
}

export function numberIn(min: number, max: number, whole = false): Spec<number> {
  return {
    allowed: `a ${whole ? 'whole ' : ''}number from ${min} to ${max}`,
    parse(value) {
      const number = toNumber(value);
      return number >= min && number <= max && !(whole && number % 1) ? number : undefined;
    },
  };
}

export function integerIn(min: number, max: number): Spec<number> {
  return numberIn(min, max, true);
}

export function oneOf<const Value extends string | number | boolean>(
  choices: readonly Value[],
): Spec<Value> {
  return {
    allowed: `one of ${choices.join(', ')}`,
    parse: (value) =>
      typeof value === 'object'
        ? undefined
        : choices.find((choice) => `${choice}` === String(value).trim().toLowerCase()),
  };
}

export const flag: Spec<boolean> = oneOf([true, false]);

export const words: Spec<string> = {
  allowed: 'a string or a number',
  parse: (value) => (typeof value === 'string' || Number.isFinite(value) ? `${value}` : undefined),
};

const object: Spec<Record<string, unknown>> = {
  allowed: 'an object',
  parse: (value) => (isObject(value) ? value : undefined),
};

const MAX_QUOTED_LENGTH = 60;

function quote(value: unknown): string {
  let quoted: string | undefined;
  try {
    quoted = typeof value === 'number' ? `${value}` : JSON.stringify(value);
  } catch {
    // It is circular, or a BigInt: its type will have to do.
  }
  return (quoted ?? `(${typeof value})`).slice(0, MAX_QUOTED_LENGTH);
}

/** Reads from `source`, adding a sentence to `complaints` for each bad value. */
export function createReader(source: object, complaints: string[], prefix = ''): ReadProp {
  return (name, spec, fallback) => {
    const given = (source as Record<string, unknown>)[name];
    if (given === undefined || given === null) return fallback;
    const value = spec.parse(given);
    if (value !== undefined) return value;
    complaints.push(
      `${prefix}${name} is ${quote(given)}, but must be ${spec.allowed}. Using the default.`,
    );
    return fallback;
  };
}

/** Reads a prop that overrides some entries of `defaults`, keeping the good ones among the bad. */
export function readPartial<Key extends string, Value>(
  props: object,
  complaints: string[],
  name: string,
  spec: Spec<Value>,
  defaults: Record<Key, Value>,
): Record<Key, Value> {
  const given = createReader(props, complaints)(name, object, {});
  const read = createReader(given, complaints, `${name}.`);
  // Overrides come first, so that a remapped key wins over a default use of that key.
  const merged = {} as Record<Key, Value>;
  for (const key of Object.keys(given) as Key[]) {
    if (Object.hasOwn(defaults, key)) merged[key] = read(key, spec, defaults[key]);
    else {
      const known = Object.keys(defaults).join(', ');
      complaints.push(`${name}.${key} is unknown, and is ignored. The keys are: ${known}.`);
    }
  }
  return { ...merged, ...defaults, ...merged };
}
