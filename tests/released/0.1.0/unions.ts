// A host's switches. Those that end in `never` stop compiling if their union grows or shrinks.
import type {
  CodingWizardProps,
  Difficulty,
  FroggerProps,
  Game2048Props,
  GameErrorEvent,
  GameId,
  GameOverEvent,
  GameProps,
  GameState,
  JoggerProps,
  ScorpionRoundupProps,
  StateChangeEvent,
} from 'react-coinop';

export type Payload<Callback> = Callback extends (event: infer Event) => void ? Event : never;

export function unexpected(value: never): never {
  throw new Error(`Release 0.1.0 had no ${JSON.stringify(value)}`);
}

export function gameId(value: GameId): string {
  switch (value) {
    case '2048':
    case 'scorpion-roundup':
    case 'frogger':
    case 'jogger':
    case 'coding-wizard':
      return `${value}`;
    default:
      return unexpected(value);
  }
}

export function difficulty(value: Difficulty): string {
  switch (value) {
    case 'easy':
    case 'normal':
    case 'hard':
      return `${value}`;
    default:
      return unexpected(value);
  }
}

export function state(value: GameState): string {
  switch (value) {
    case 'ready':
    case 'playing':
    case 'paused':
    case 'over':
      return `${value}`;
    default:
      return unexpected(value);
  }
}

export function stateReason(value: StateChangeEvent['reason']): string {
  switch (value) {
    case 'player':
    case 'prop':
    case 'ref':
    case 'blur':
    case 'hidden':
    case 'offscreen':
    case 'game':
      return `${value}`;
    default:
      return unexpected(value);
  }
}

export function outcome(value: GameOverEvent['outcome']): string {
  switch (value) {
    case 'won':
    case 'lost':
    case 'quit':
      return `${value}`;
    default:
      return unexpected(value);
  }
}

export function errorKind(value: GameErrorEvent['kind']): string {
  switch (value) {
    case 'props':
    case 'storage':
    case 'audio':
    case 'render':
      return `${value}`;
    default:
      return unexpected(value);
  }
}

export function theme(value: NonNullable<GameProps['theme']>): string {
  switch (value) {
    case 'auto':
    case 'light':
    case 'dark':
      return `${value}`;
    default:
      return unexpected(value);
  }
}

export function touchControls(value: NonNullable<GameProps['touchControls']>): string {
  switch (value) {
    case 'auto':
    case true:
    case false:
      return `${value}`;
    default:
      return unexpected(value);
  }
}

export function units(value: NonNullable<JoggerProps['units']>): string {
  switch (value) {
    case 'mi':
    case 'km':
      return `${value}`;
    default:
      return unexpected(value);
  }
}

export function map(value: NonNullable<CodingWizardProps['map']>): string {
  switch (value) {
    case 'default':
    case 'random':
      return `${value}`;
    default:
      return unexpected(value);
  }
}

type Reasons<Props extends { onScore?: unknown }> = Payload<Props['onScore']>['reason' &
  keyof Payload<Props['onScore']>][];
type Causes<Props extends { onLifeLost?: unknown }> = Payload<Props['onLifeLost']>['cause' &
  keyof Payload<Props['onLifeLost']>][];

/** A score's `reason` and a death's `cause` are documented to grow, so they must only not shrink. */
export const reasons = {
  '2048': ['merge', 'undo'] satisfies Reasons<Game2048Props>,
  'scorpion-roundup': ['catch', 'golden'] satisfies Reasons<ScorpionRoundupProps>,
  frogger: [
    'hop',
    'home',
    'time-bonus',
    'fly',
    'companion',
    'level',
  ] satisfies Reasons<FroggerProps>,
  jogger: ['distance', 'goodie', 'finish'] satisfies Reasons<JoggerProps>,
  'coding-wizard': ['trail', 'bug', 'boss', 'bitten'] satisfies Reasons<CodingWizardProps>,
};

export const causes = {
  'scorpion-roundup': ['escaped'] satisfies Causes<ScorpionRoundupProps>,
  frogger: [
    'vehicle',
    'water',
    'sunken-turtle',
    'out-of-bounds',
    'filled-home',
    'missed-home',
    'crocodile',
    'snake',
    'time',
  ] satisfies Causes<FroggerProps>,
  jogger: ['bus', 'car', 'sweeper'] satisfies Causes<JoggerProps>,
  'coding-wizard': [
    'beetle',
    'ant',
    'cricket',
    'moth',
    'spider',
    'snail',
    'mite',
    'boss',
  ] satisfies Causes<CodingWizardProps>,
};
