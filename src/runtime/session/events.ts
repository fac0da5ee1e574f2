import type { CommonEvent } from '../../engine/events.js';
import type { Callbacks } from '../props/config.js';

type Call = [name: keyof Callbacks, fields: object];

/** The callbacks that one step's events call for, in the order in which they fire. */
export function callbacksFor(events: { type: string }[], finalScore: number): Call[] {
  const ofType = <Type extends string>(wanted: Type): Extract<CommonEvent, { type: Type }>[] =>
    events.filter((event): event is Extract<CommonEvent, { type: Type }> => event.type === wanted);
  return [
    ...ofType('score').map(({ score, delta, reason }): Call => [
      'onScore',
      { score, delta, reason },
    ]),
    ...ofType('levelUp').map(({ level }): Call => ['onLevelUp', { level }]),
    ...ofType('lifeLost').map(({ lives, cause }): Call => ['onLifeLost', { lives, cause }]),
    ...ofType('win').map((): Call => ['onWin', { score: finalScore }]),
  ];
}
