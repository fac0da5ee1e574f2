import type { Game } from '../../runtime/game.js';
import { livesFigure } from '../../runtime/hud.js';
import { STEPS_PER_SECOND } from '../../engine/rules.js';
import { TICKING_SECONDS } from './tuning.js';
import type { Cause, Types } from './types.js';

const ENDINGS: Record<Cause, Types['label']> = {
  vehicle: 'endVehicle',
  water: 'endWater',
  'sunken-turtle': 'endSunkenTurtle',
  'out-of-bounds': 'endOutOfBounds',
  'filled-home': 'endFilledHome',
  'missed-home': 'endMissedHome',
  crocodile: 'endCrocodile',
  snake: 'endSnake',
  time: 'endTime',
};

export const hud: Game<Types>['hud'] = ({ level, lives }) => [
  livesFigure(lives),
  { label: 'level', value: level },
];

/** Only a round's clock changes with no event. */
export const isHudQuiet: Game<Types>['isHudQuiet'] = ({ steps }) => steps % STEPS_PER_SECOND > 0;

export const summary: Game<Types>['summary'] = ({ death, stats }) => ({
  ending: death ? ENDINGS[death] : 'gameOver',
  figures: (['homes', 'hops', 'flies', 'companions'] as const).map((label) => ({
    label,
    value: stats[label],
  })),
});

export const announce: Game<Types>['announce'] = (event, { homes }, text) => {
  if (event.type === 'homed') return text('announceHome', { homes: homes.filter(Boolean).length });
  if (event.type === 'extraLife') return text('extraLife');
  if (event.type === 'joined') return text(event.kind);
  // The result names the last death.
  if (event.type === 'lifeLost' && event.lives > 0) return text(ENDINGS[event.cause]);
  const isFirstTick = event.type === 'ticked' && event.seconds === TICKING_SECONDS;
  return isFirstTick ? text('announceTime', event) : undefined;
};
