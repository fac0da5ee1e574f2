function isPlain(value: unknown): value is Record<string, unknown> {
  return Array.isArray(value) || (value as object | null)?.constructor === Object;
}

/** Compares arrays and plain objects by their contents, and anything else by identity. */
export function isEqual(first: unknown, second: unknown): boolean {
  if (Object.is(first, second)) return true;
  if (!isPlain(first) || !isPlain(second)) return false;
  const keys = Object.keys(first);
  return (
    keys.length === Object.keys(second).length &&
    keys.every((key) => key in second && isEqual(first[key], second[key]))
  );
}

/** Returns a function that says whether a value differs from the one that it was last given. */
export function watchValue(last?: unknown): (value: unknown) => boolean {
  return (value) => {
    if (isEqual(value, last)) return false;
    last = value;
    return true;
  };
}
