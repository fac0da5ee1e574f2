import { createRef } from 'react';
import {
  Arcade,
  CodingWizard,
  dailySeed,
  Frogger,
  Game2048,
  ScorpionRoundup,
  type FroggerHandle,
  type FroggerStats,
  type Game2048Handle,
  type GameHandle,
  type GameProps,
} from 'react-coinop';
import { expectTypeOf } from 'vitest';
import { Snake } from './Snake.js';

const shared: GameProps = { roundSeconds: 60, daily: true, features: { titleScreen: false } };
const frogger = createRef<FroggerHandle>().current;
export const anyHandle: GameHandle | null = frogger;
frogger?.press('up', true);
createRef<Game2048Handle>().current?.press('undo');
// @ts-expect-error: another game's control
frogger?.press('undo');

export const days: string[] = [new Date()].map(dailySeed);
dailySeed(undefined, { timeZone: 'Europe/Berlin' });

export const accepted = [
  <Frogger {...shared} />,
  <Game2048 {...shared} sprites={{ 2: '/a.png', 2048: { src: '/b.png' } }} undo={false} />,
  <Game2048 features={{ hint: false }} share={({ board }) => ({ text: board[0].join() })} />,
  <ScorpionRoundup sprites={{ scorpion: '/can.png' }} sounds={{ music: '/a.mp3', caught: null }} />,
  <Frogger
    screens={{
      title: ({ result, stats }) => {
        expectTypeOf(stats).toEqualTypeOf<FroggerStats>();
        return result?.score;
      },
      result: ({ result, restart }) => <button onClick={restart}>{result.medal}</button>,
    }}
  />,
  <Snake
    {...shared}
    sounds={{ music: '/a.mp3', score: null }}
    screens={{ hud: ({ stats }) => stats.apples }}
  />,
  <Arcade
    daily={{ attempts: 3 }}
    sprites={{ logo: '/logo.svg' }}
    share={(result) => ({ text: result.game === '2048' ? result.board.join() : undefined })}
    gameProps={{ jogger: { sprites: { bus: '/van.png' } } }}
  />,
];

export const refused = [
  // @ts-expect-error: another game's picture
  <Frogger sprites={{ scorpion: '/can.png' }} />,
  // @ts-expect-error: not a tile
  <Game2048 sprites={{ 3: '/a.png' }} />,
  // @ts-expect-error: your own game draws its own pictures
  <Snake sprites={{ logo: '/logo.svg' }} />,
  // @ts-expect-error: another game's sound
  <CodingWizard sounds={{ hopped: null }} />,
  // @ts-expect-error: only 2048 has a hint
  <Frogger features={{ hint: false }} />,
  // @ts-expect-error: only 2048 has a board
  <Frogger onGameOver={({ board }) => board} />,
];
