import type { Callbacks } from '../props/config.js';

/** In the order in which they fire, each with the fields that it takes from its event. */
const CALLBACK_FOR_EVENT = [
  ['score', 'onScore', ['score', 'delta', 'reason']],
  ['levelUp', 'onLevelUp', ['level']],
  ['lifeLost', 'onLifeLost', ['lives', 'cause']],
  ['win', 'onWin', ['score']],
] as const;

/** The callbacks that one step's events call for. `score` is for an event that has none. */
export function callbacksFor(
  events: { type: string }[],
  score: number,
): [name: keyof Callbacks, fields: object][] {
  return CALLBACK_FOR_EVENT.flatMap(([wanted, name, fields]) =>
    events
      .filter(({ type }) => type === wanted)
      .map((event): [keyof Callbacks, object] => {
        const values: Record<string, unknown> = { score, ...event };
        return [name, Object.fromEntries(fields.map((field) => [field, values[field]]))];
      }),
  );
}
