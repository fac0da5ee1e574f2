import type { GameTypes } from '../engine/types.js';

export const tableLabels = {
  highScores: 'High scores',
  noScores: 'No scores yet',
  rank: 'Rank',
  name: 'Name',
  score: 'Score',
  anonymous: 'Player',
  assisted: 'Assisted',
  difficulty: 'Difficulty',
  easy: 'Easy',
  normal: 'Normal',
  hard: 'Hard',
};

const menuLabels = {
  play: 'Play',
  continue: 'Continue',
  pause: 'Pause',
  resume: 'Resume',
  restart: 'Restart',
  quit: 'Quit',
  playAgain: 'Play again',
  newGame: 'New game',
  confirmRestart: 'End this game and start a new one?',
  cancel: 'Cancel',
  back: 'Back',
  paused: 'Paused',
  gameOver: 'Game over',
  won: 'You won!',
  best: 'Best',
  level: 'Level',
  lives: 'Lives',
  newBest: 'New best!',
  ranked: 'Number {rank} in the table',
  yourName: 'Your name',
  share: 'Share',
  shareText: '{title}: I scored {score}',
  copied: 'Copied',
  help: 'How to play',
  settings: 'Settings',
  musicVolume: 'Music volume',
  effectsVolume: 'Effects volume',
  speed: 'Speed',
  percent: '{value}%',
  mute: 'Mute',
  unmute: 'Unmute',
  fullscreen: 'Full screen',
  exitFullscreen: 'Leave full screen',
  stopDemo: 'Stop demo',
  startDemo: 'Watch demo',
  move: 'Move',
  up: 'Up',
  down: 'Down',
  left: 'Left',
  right: 'Right',
  music: 'Music',
  keySpace: 'Space',
  keyEscape: 'Esc',
  keyEnter: 'Enter',
  keyShift: 'Shift',
  keyBackspace: 'Backspace',
  announceLevel: 'Level {level}.',
  announceLifeLost: 'Lives: {lives}.',
  announceResult: '{outcome} {ending} Score: {score}.',
};

export const shellLabels = { ...tableLabels, ...menuLabels };

export type TableLabel = keyof typeof tableLabels;
export type ShellLabel = keyof typeof shellLabels;
/** How to play with each device. An empty one is not shown. */
export type HelpLabel = 'helpPointer' | 'helpTouch' | 'helpGamepad';
/** The labels that every game writes for itself. */
export type GameLabel = 'title' | 'goal' | HelpLabel;
export type LabelOf<Types extends GameTypes> = Types['label'] | ShellLabel;

/** Fills in a label, or writes a bare number, in the page's language. */
export type Text<Label = string> = (
  label: Label | number,
  values?: Record<string, string | number | undefined>,
) => string;

const numberFormats = new Map<string, Intl.NumberFormat>();

function numberFormat(language: string): Intl.NumberFormat {
  let format = numberFormats.get(language);
  if (!format) {
    try {
      format = new Intl.NumberFormat(language);
    } catch {
      // The page has no `lang`, or a malformed one.
      format = new Intl.NumberFormat();
    }
    numberFormats.set(language, format);
  }
  return format;
}

export function createText(labels: Record<string, string>, language: string): Text {
  return function text(label, values = {}): string {
    if (typeof label === 'number') return numberFormat(language).format(label);
    return (labels[label] ?? '').replace(/\{(\w+)\}/g, (placeholder, name: string) => {
      const value = values[name];
      if (typeof value === 'number') return text(value);
      return typeof value === 'string' ? value : placeholder;
    });
  };
}
