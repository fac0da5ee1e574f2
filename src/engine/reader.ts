import { custom, isObject, type Spec } from './specs.js';

/** Reads a prop by name. An omitted or bad value gives `fallback`. */
export type ReadProp = <Value, Fallback = Value>(
  name: string,
  spec: Pick<Spec<Value>, 'allowed' | 'parse'>,
  fallback: Fallback,
) => Value | Fallback;

const MAX_QUOTED_LENGTH = 60;

export const anyObject = /* @__PURE__ */ custom('an object', (value) =>
  isObject(value) ? value : undefined,
);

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

/**
 * Reads a prop that overrides some entries of `defaults`, keeping the good ones among the bad.
 * The overrides are listed first, so that a remapped key wins over a default use of that key.
 */
export function readPartial<Key extends string, Value>(
  props: object,
  complaints: string[],
  name: string,
  spec: Spec<Value>,
  defaults: Record<Key, Value>,
): Record<Key, Value> {
  const given = createReader(props, complaints)(name, anyObject, {});
  const read = createReader(given, complaints, `${name}.`);
  const known = Object.keys(defaults);
  const entries = {} as Record<Key, Value>;
  for (const key of new Set([...Object.keys(given), ...known]) as Set<Key>) {
    if (Object.hasOwn(defaults, key)) entries[key] = read(key, spec, defaults[key]);
    else complaints.push(unknownKey(name, key, known));
  }
  return entries;
}

export function unknownKey(name: string, key: string, known: readonly string[]): string {
  return `${name}.${key} is unknown, and is ignored. The keys are: ${known.join(', ')}.`;
}
