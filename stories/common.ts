import { fn } from 'storybook/test';

/** Sends every callback to the Actions panel. */
export const callbackArgs = {
  onStart: fn(),
  onScore: fn(),
  onLevelUp: fn(),
  onLifeLost: fn(),
  onHighScore: fn(),
  onGameOver: fn(),
  onStateChange: fn(),
  onError: fn(),
};
