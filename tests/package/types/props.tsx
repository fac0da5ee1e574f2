import { createRef } from 'react';
import {
  Arcade,
  Frogger,
  Game2048,
  Jogger,
  ScorpionRoundup,
  type FroggerHandle,
  type FroggerStats,
  type Game2048Stats,
  type GameOverEvent,
} from 'react-coinop';
import { CodingWizard } from 'react-coinop/coding-wizard';
import { expectTypeOf } from 'vitest';

const anyGameOver = (event: GameOverEvent) => event.score;
const frogger = createRef<FroggerHandle>();
expectTypeOf(frogger.current?.getStatus().stats).toEqualTypeOf<FroggerStats | undefined>();

export const accepted = [
  <Game2048
    onScore={({ game, reason }) => {
      expectTypeOf(game).toEqualTypeOf<'2048'>();
      expectTypeOf(reason).toEqualTypeOf<'merge' | 'undo'>();
    }}
    onWin={({ score }) => expectTypeOf(score).toBeNumber()}
  />,
  <ScorpionRoundup onLifeLost={({ cause }) => expectTypeOf(cause).toEqualTypeOf<'escaped'>()} />,
  <Frogger ref={frogger} onGameOver={anyGameOver} data-testid="frog" aria-label="Frog" />,
  <CodingWizard keys={{ special: ['q'] }} labels={{ special: 'Nova', play: 'Go' }} />,
  <Arcade onGameOver={anyGameOver} gameProps={{ frogger: { lives: 5 } }} />,
  <Arcade
    onGameOver={(event) => {
      if (event.game === '2048') expectTypeOf(event.stats).toEqualTypeOf<Game2048Stats>();
      if (event.game === 'frogger') expectTypeOf(event.stats).toEqualTypeOf<FroggerStats>();
    }}
  />,
];

export const refused = [
  // @ts-expect-error: not a difficulty
  <Frogger difficulty="brutal" />,
  // @ts-expect-error: only 2048 has onWin
  <Frogger onWin={() => {}} />,
  // @ts-expect-error: another game's control
  <Jogger keys={{ undo: ['u'] }} />,
  // @ts-expect-error: another game's colour
  <Game2048 palette={{ water: 'blue' }} />,
  // @ts-expect-error: not a label
  <Game2048 labels={{ palay: 'Go' }} />,
  // @ts-expect-error: another game's rule
  <Arcade gameProps={{ jogger: { size: 5 } }} />,
];
