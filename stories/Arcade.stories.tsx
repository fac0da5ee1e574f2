import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { Snake } from '../examples/snake/src/Snake.js';
import { Arcade } from '../src/components/Arcade.js';
import { callbackArgs } from './common.js';

const meta = {
  title: 'Components/Arcade',
  component: Arcade,
  tags: ['autodocs'],
  args: { ...callbackArgs, onGameChange: fn() },
} satisfies Meta<typeof Arcade>;

export default meta;
type Story = StoryObj<typeof meta>;

export const AllGames: Story = {};

/** `games` picks and orders the cards, and `gameProps` gives one game its own props. */
export const Selection: Story = {
  args: {
    games: ['frogger', '2048'],
    difficulty: 'easy',
    gameProps: { frogger: { lives: 5 }, 2048: { size: 5 } },
  },
};

/** `defaultGame` skips the picker. The way back is still there. */
export const OpensOnAGame: Story = {
  args: { defaultGame: 'jogger' },
  async play({ canvas }) {
    await expect(
      await canvas.findByRole('application', { name: 'Jogger' }, { timeout: 20_000 }),
    ).toBeVisible();
  },
};

/** A component from `createGame` goes in `games` beside our ids. Its card shows its opening state. */
export const WithYourOwnGame: Story = {
  render: () => <Arcade games={[Snake, 'frogger', '2048']} />,
  parameters: {
    controls: { disable: true },
    docs: { source: { code: "<Arcade games={[Snake, 'frogger', '2048']} />" } },
  },
};
