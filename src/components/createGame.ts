'use client';

import type { ForwardRefExoticComponent, RefAttributes } from 'react';
import type { GameTypes } from '../engine/types.js';
import { adapt } from '../runtime/adapt.js';
import type { Game, GameDefinition } from '../runtime/game.js';
import type { GameHandle } from '../runtime/handle.js';
import type { GameProps } from './common/props.js';
import { componentOf } from './GameShell/componentOf.js';

/** What `createGame` returns. It takes every common prop but `sprites`, and the options of its rules. */
export type GameComponent<Types extends GameTypes = GameTypes> = ForwardRefExoticComponent<
  Omit<GameProps<Types>, keyof Types['options'] | 'sprites'> &
    Partial<Types['options']> &
    RefAttributes<GameHandle<Types>>
>;

/** The rules' types, with the names that the rest of a definition gives. */
type Named<
  Types extends GameTypes,
  Names extends Pick<GameTypes, 'control' | 'label' | 'colour'>,
> = {
  [Key in keyof GameTypes]: Key extends keyof Names ? Names[Key] : Types[Key];
};

/** @internal */
export function createGame<Types extends GameTypes>(
  definition: Game<Types>,
): ForwardRefExoticComponent<GameProps<Types> & RefAttributes<GameHandle<Types>>>;
/**
 * Makes a component of your own game, with the menus, scores, input and sound that ours have.
 * Call it once, at the top of a module.
 */
export function createGame<
  Types extends GameTypes,
  Control extends string = never,
  Label extends string = never,
  Colour extends string = never,
>(
  definition: GameDefinition<Types, Control, Label, Colour>,
): GameComponent<Named<Types, { control: Control; label: Label; colour: Colour }>>;
export function createGame(definition: GameDefinition | Game): object {
  const isBuiltIn = 'isBuiltIn' in { ...definition.rules };
  return componentOf(isBuiltIn ? (definition as Game) : adapt(definition as GameDefinition));
}
