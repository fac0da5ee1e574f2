import type { Game } from '../../runtime/game.js';
import type { Figure } from '../../runtime/hud.js';
import type { LabelOf } from '../../runtime/labels.js';
import type { Text } from '../../runtime/text.js';
import { KM_PER_MILE, milesOf, NAMED_RUNS } from './runs.js';
import type { Types, Units } from './types.js';

const ENDINGS = { bus: 'endBus', car: 'endCar', sweeper: 'endSweeper' } as const;

function distance(miles: number, units: Units): { value: number; format: Units } {
  const value = Math.round(miles * (units === 'km' ? KM_PER_MILE : 1) * 100) / 100;
  return { value, format: units };
}

export function nameOfRun(level: number, units: Units, text: Text<LabelOf<Types>>): string {
  const value = Math.round(distance(milesOf(level), units).value);
  return text(NAMED_RUNS[level - 1]?.[0] ?? 'runUltra', { distance: text(units, { value }) });
}

export const hud: Game<Types>['hud'] = ({ level, banked, phase }, { units }) => [
  { label: 'run', value: level },
  { label: 'toGo', ...distance(phase === 'resting' ? 0 : milesOf(level) - banked / 100, units) },
];

export const summary: Game<Types>['summary'] = ({ hitBy, hundredths, tally }, { units }) => ({
  ending: ENDINGS[hitBy ?? 'bus'],
  figures: [
    { label: 'distance', ...distance(hundredths / 100, units) },
    ...Object.entries(tally).map(([label, value]) => ({ label, value }) as Figure<LabelOf<Types>>),
  ],
});

/** The events that are put into words, on the canvas and for a screen reader alike. */
export function labelFor(event: Types['event']): LabelOf<Types> | undefined {
  if (event.type === 'finished') return 'finished';
  if (event.type === 'sweeperCalled') return 'keepMoving';
  if (event.type === 'shielded') return 'shieldUsed';
  const kind = event.type === 'collected' && event.kind;
  return kind === 'shoes' || kind === 'shield' ? kind : undefined;
}

export const announce: Game<Types>['announce'] = (event, _state, text) => {
  const label = labelFor(event);
  return label && text(label);
};
