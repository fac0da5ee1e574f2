import type { LateLabel } from './labels.js';
import type { Text } from './text.js';

export const lateLabels: Record<LateLabel, string> = {
  notBeaten: '{points} more to beat {score}',
  dayStreak: 'Day streak: {days}',
  attemptsLeft: 'Tries left: {attempts}',
  nextDaily: 'Next game: {time}',
  toBest: '{points} short of your best',
  toMedal: '{points} more for {medal}',
  bronze: 'bronze',
  silver: 'silver',
  gold: 'gold',
  notStored: 'This score could not be stored.',
  shareText: '{title}: I scored {score}',
  touchArrows: 'On-screen arrows',
  replay: 'Replay',
  seek: 'Position',
  playSeed: 'Play it yourself',
  badReplay: 'This replay is damaged.',
  foreignReplay: 'This replay is of another game or version.',
};

/** A game's text, for the code that is loaded on demand. */
export const withLateLabels =
  (text: Text, defaults: Record<string, string> = lateLabels): Text =>
  (label, values) =>
    text(label, values, defaults);
