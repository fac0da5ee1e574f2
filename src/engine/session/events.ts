import type { Callbacks } from '../props/config.js';
import type { CommonEvent } from '../rules.js';

/** In the order in which they fire. */
const CALLBACK_FOR_EVENT = [
  ['score', 'onScore'],
  ['levelUp', 'onLevelUp'],
  ['lifeLost', 'onLifeLost'],
  ['win', 'onWin'],
] as const;

/** The callbacks that one step's events call for, with the fields that each adds. */
export function callbacksFor(
  events: { type: string }[],
  score: number,
): [name: keyof Callbacks, fields: object][] {
  return CALLBACK_FOR_EVENT.flatMap(([wanted, name]) =>
    events
      .filter(({ type }) => type === wanted)
      .map((event): [keyof Callbacks, object] => {
        const { type, at, ...fields } = event as CommonEvent & { at?: unknown };
        return [name, type === 'win' ? { score } : fields];
      }),
  );
}
