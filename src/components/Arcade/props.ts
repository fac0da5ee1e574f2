import type { GameCallbacks } from '../../engine/callbacks.js';
import type { CommonControl } from '../../engine/input/keys.js';
import type { CommonProps } from '../props.js';
import type { GameId, PropsByGame } from './catalog.js';

export const arcadeLabels = {
  title: 'Arcade',
  allGames: 'All games',
  best: 'Best: {score}',
  noScores: 'No score yet',
  loading: 'Loading {title}…',
  loadFailed: '{title} could not be loaded.',
  retry: 'Try again',
};

export type ArcadeLabel = keyof typeof arcadeLabels | GameId;

/** Each callback takes the payload of any game, which its `game` field narrows. */
type ArcadeCallbacks = {
  [Name in keyof GameCallbacks]?: (
    event: Parameters<NonNullable<PropsByGame[GameId][Name]>>[0],
  ) => void;
};

/** What `onGameChange` receives. */
export interface GameChangeEvent {
  /** The game now chosen, or `null` on going back to the picker. */
  game: GameId | null;
}

/** The props of `Arcade`. Those that are alike for all games pass through to the one chosen. */
export interface ArcadeProps extends CommonProps, ArcadeCallbacks {
  /** The games on offer, in order. Omitted: all of them. */
  games?: readonly GameId[];
  /** Opens on this game rather than on the picker. */
  defaultGame?: GameId;
  /** The player chose a game, or went back. */
  onGameChange?: (event: GameChangeEvent) => void;
  /** Props for one game alone. They win over those that pass through, but both callbacks fire. */
  gameProps?: Partial<PropsByGame>;
  /** The picker's own words. A game's id is the key for its name on its card. */
  labels?: Partial<Record<ArcadeLabel, string>>;
  /** Keys for the controls that all games have. */
  keys?: Partial<Record<CommonControl, readonly string[]>>;
}
