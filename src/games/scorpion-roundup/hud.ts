import type { Game } from '../../runtime/game.js';
import { rules } from './rules.js';
import type { Types } from './types.js';

export const hud: Game<Types>['hud'] = ({ level, lost, maxEscapes }) => [
  { label: 'lost', value: lost, max: maxEscapes, format: 'outOf' },
  { label: 'level', value: level },
];

export const summary: Game<Types>['summary'] = (hunt) => {
  const { stats } = rules.status(hunt);
  return {
    ending: 'endEscaped',
    figures: [
      { label: 'accuracy', value: stats.accuracy, format: 'percent' },
      { label: 'bestStreak', value: stats.bestStreak },
      { label: 'golden', value: stats.golden },
    ],
  };
};

export const announce: Game<Types>['announce'] = (event, { lost }, text) => {
  if (event.type === 'swarmed') return text('swarmBanner');
  return event.type === 'caught' && event.scorpion.isGolden
    ? text('announceGolden', { lost })
    : undefined;
};
