import type { ReadProp } from './reader.js';
import type { OptionSpec } from './specs.js';

/** A built-in game's option may be a function of those listed before it. */
export type OptionSpecs<Values = Record<string, unknown>> = {
  [Name in keyof Values]:
    | OptionSpec<Values[Name]>
    | { dependent(earlier: Values): OptionSpec<Values[Name]> }['dependent'];
};

/** How a value is written in a variant, which is stored with each score. */
function spell(value: unknown): string {
  const isFlat = [value].flat().every((item) => typeof item !== 'object');
  return isFlat ? `${value}` : JSON.stringify(value);
}

/** Reads a game's options, and names the variant after those that differ from their defaults. */
export function readOptions(
  specs: OptionSpecs | undefined,
  read: ReadProp,
): { options: object; variant: string } {
  const options: Record<string, unknown> = {};
  const changed: string[] = [];
  for (const [name, entry] of Object.entries(specs ?? {})) {
    const spec = typeof entry === 'function' ? entry(options) : entry;
    options[name] = read(name, spec, spec.fallback);
    if (spell(options[name]) !== spell(spec.fallback)) changed.push(name);
  }
  const pairs = changed.sort().map((name) => `${name}=${spell(options[name])}`);
  return { options, variant: pairs.join('&') };
}
