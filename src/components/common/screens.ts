import type { ReactNode } from 'react';
import type { GameTypes } from '../../engine/types.js';
import type { HostTypes, Result, VerifiedEvent } from '../../runtime/callbacks.js';
import type { GameHandle, GameStatus } from '../../runtime/handle.js';
import type { Verification } from '../../runtime/leaderboard/contract.js';

/** What a screen is given: all that `getStatus()` returns, the ref's methods, and these. */
export interface ScreenProps<Types extends HostTypes = GameTypes>
  extends GameStatus<Types>, GameHandle<Types> {
  /** The best score in this run's table, or 0. It counts this run once that has ended. */
  best: number;
  /** What `onGameOver` received, while the result is shown. */
  result: Result<Types> | null;
  /** How the run stands with the `leaderboard`. It is pending until the server has answered, and practice if it will not be sent. */
  verification: Verification;
  /** What `onVerified` received, while the result is shown. */
  verified: VerifiedEvent<Types> | null;
}

type ResultScreen<Types extends HostTypes> = (
  props: ScreenProps<Types> & { result: Result<Types> },
) => ReactNode;

/** The `screens` prop. What a function returns is styled by your CSS alone. */
export interface Screens<Types extends HostTypes = GameTypes> {
  /** In place of the title screen. Give it a button that calls `start`. */
  title?: (props: ScreenProps<Types>) => ReactNode;
  /** In place of the pause menu. Give it a button that calls `resume`. */
  paused?: (props: ScreenProps<Types>) => ReactNode;
  /** In place of the result screen. */
  result?: ResultScreen<Types>;
  /** In place of the score and the other figures, in their strip or column. */
  hud?: (props: ScreenProps<Types>) => ReactNode;
  /** Inside our result screen, under the score. */
  resultFooter?: ResultScreen<Types>;
}
