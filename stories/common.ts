import type { StrictArgTypes } from 'storybook/internal/types';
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
  onVerified: fn(),
  onError: fn(),
};

const CATEGORIES = {
  Play: 'difficulty seed paused pauseOnBlur demo autoFocus keys touchControls roundSeconds scoreToBeat daily replay',
  Sound: 'muted defaultMuted volume sounds',
  Look: 'theme palette labels sprites screens features className style id',
  Scores: 'playerName leaderboard storageKey storage share',
};

const CONTROLS = {
  seed: { control: 'text' },
  replay: { control: 'text' },
  leaderboard: { control: 'text' },
  roundSeconds: { control: { type: 'number', min: 5, max: 3600 } },
  daily: { control: 'boolean' },
  screens: { control: false },
  share: { control: false },
  volume: { control: { type: 'range', min: 0, max: 1, step: 0.05 } },
  touchControls: { control: 'inline-radio', options: ['auto', true, false] },
  storage: {
    control: 'inline-radio',
    options: ['localStorage', 'sessionStorage', 'null'],
    mapping: { localStorage: undefined, sessionStorage, null: null },
  },
};

function categoryOf(name: string): string {
  if (/^on[A-Z]/.test(name)) return 'Callbacks';
  const found = Object.entries(CATEGORIES).find(([, names]) => names.split(' ').includes(name));
  return found?.[0] ?? 'Its own';
}

/** Groups the props that the types give, and picks a control where the type alone gives a poor one. */
export function commonArgTypes({ argTypes }: { argTypes: StrictArgTypes }): StrictArgTypes {
  return Object.fromEntries(
    Object.entries(argTypes).map(([name, argType]) => [
      name,
      {
        ...argType,
        ...CONTROLS[name as keyof typeof CONTROLS],
        table: { ...argType.table, category: categoryOf(name) },
      },
    ]),
  ) as StrictArgTypes;
}
