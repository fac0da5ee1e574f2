import type { Game } from '../../runtime/game.js';
import type { Figure } from '../../runtime/hud.js';
import type { LabelOf } from '../../runtime/labels.js';
import type { Text } from '../../runtime/text.js';
import { KM_PER_MILE, milesOf, NAMED_RUNS } from './runs.js';
import type { Jog, Types, Units } from './types.js';

const ENDINGS = { bus: 'endBus', car: 'endCar', sweeper: 'endSweeper' } as const;

function distance(miles: number, units: Units): { value: number; format: Units } {
  const value = Math.round(miles * (units === 'km' ? KM_PER_MILE : 1) * 100) / 100;
  return { value, format: units };
}

export function nameOfRun(level: number, units: Units, text: Text<LabelOf<Types>>): string {
  const value = Math.round(distance(milesOf(level), units).value);
  return text(NAMED_RUNS[level - 1]?.[0] ?? 'runUltra', { distance: text(units, { value }) });
}

function toGo({ level, banked, phase }: Jog, units: Units): Figure<LabelOf<Types>> {
  const miles = phase === 'resting' ? 0 : milesOf(level) - banked / 100;
  return { label: 'toGo', ...distance(miles, units) };
}

export const hud: Game<Types>['hud'] = (jog, { units }) => [
  toGo(jog, units),
  { label: 'run', value: jog.level },
];

export const summary: Game<Types>['summary'] = (jog, { units }) => ({
  ending: ENDINGS[jog.hitBy ?? 'bus'],
  shortBy: { ...toGo(jog, units), format: `${units}ToTape` },
  figures: [
    { label: 'distance', ...distance(jog.hundredths / 100, units) },
    ...Object.entries(jog.tally).map(
      ([label, value]) => ({ label, value }) as Figure<LabelOf<Types>>,
    ),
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
