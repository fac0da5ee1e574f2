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
  timeUp: 'Time’s up!',
  timeLeft: 'Time left',
  toBeat: 'To beat',
  beaten: 'You beat {score}!',
  best: 'Best',
  level: 'Level',
  lives: 'Lives',
  newBest: 'New best!',
  ranked: 'Number {rank} in the table',
  yourName: 'Your name',
  share: 'Share',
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
  watchRun: 'Watch run',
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
  tooOld: 'This browser is too old to play.',
  announceLevel: 'Level {level}.',
  announceLifeLost: 'Lives: {lives}.',
  announceResult: '{outcome} {ending} Score: {score}.',
};

/** Only code that is loaded on demand shows these, so their defaults come with it: see lateLabels.ts. */
const lateKeys = {
  notBeaten: undefined,
  dayStreak: undefined,
  attemptsLeft: undefined,
  nextDaily: undefined,
  toBest: undefined,
  toMedal: undefined,
  bronze: undefined,
  silver: undefined,
  gold: undefined,
  notStored: undefined,
  shareText: undefined,
  touchArrows: undefined,
  replay: undefined,
  seek: undefined,
  playSeed: undefined,
  badReplay: undefined,
  foreignReplay: undefined,
};

export const shellLabels = { ...tableLabels, ...menuLabels, ...lateKeys };

export type TableLabel = keyof typeof tableLabels;
export type LateLabel = keyof typeof lateKeys;
export type ShellLabel = keyof typeof shellLabels;
/** How to play with each device. An empty one is not shown. */
export type HelpLabel = 'helpPointer' | 'helpTouch' | 'helpGamepad';
/** The labels that every game writes for itself. */
export type GameLabel = 'title' | 'goal' | HelpLabel;
export type LabelOf<Types extends GameTypes> = Types['label'] | ShellLabel;

/** The labels that release 0.1.0 did not have. */
type AddedLabel =
  | 'attemptsLeft'
  | 'autoFire'
  | 'badReplay'
  | 'beaten'
  | 'boots'
  | 'bronze'
  | 'closeCall'
  | 'closeCalls'
  | 'crocodile'
  | 'dayStreak'
  | 'duck'
  | 'foreignReplay'
  | 'gold'
  | 'haste'
  | 'kmToTape'
  | 'mapWait'
  | 'miToTape'
  | 'missNotice'
  | 'nextDaily'
  | 'nextTile'
  | 'notBeaten'
  | 'notStored'
  | 'offerBanner'
  | 'pierce'
  | 'playSeed'
  | 'racer'
  | 'replay'
  | 'seek'
  | `shared${Capitalize<string>}`
  | 'silver'
  | 'swarmBanner'
  | 'thrift'
  | 'timeLeft'
  | 'timeUp'
  | 'toBeat'
  | 'toBest'
  | 'toMedal'
  | 'tooOld'
  | 'touchArrows'
  | 'twin'
  | 'upgrades'
  | 'watchRun';

/**
 * A `labels` prop. It has a member for each release, so that a site whose whole translation is
 * typed with `Required` still compiles after labels are added.
 */
export type Labels<Key extends string> =
  Partial<Record<Exclude<Key, AddedLabel>, string>> | Partial<Record<Key, string>>;
