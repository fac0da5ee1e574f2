import { forwardRef } from 'react';
import type { Game } from '../../runtime/game.js';
import type { GameHandle } from '../../runtime/handle.js';
import { definitions } from '../common/definitions.js';
import type { GameProps } from '../common/props.js';
import { GameShell } from './GameShell.js';

export function componentOf(game: Game): object {
  const Component = forwardRef<GameHandle, GameProps>((props, ref) => (
    <GameShell game={game} props={props} handleRef={ref} />
  ));
  Component.displayName = game.labels.title;
  definitions.set(Component, game);
  return Component;
}
