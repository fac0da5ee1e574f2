import type { Meta, StoryObj } from '@storybook/react-vite';
import { Frogger } from '../src/components/Frogger.js';
import { callbackArgs } from './common.js';

const meta = {
  title: 'Games/Frogger',
  component: Frogger,
  args: callbackArgs,
  argTypes: {
    startLevel: { control: { type: 'range', min: 1, max: 99 } },
    lives: { control: { type: 'range', min: 1, max: 99 } },
    timeLimit: { control: { type: 'range', min: 10, max: 300 } },
  },
} satisfies Meta<typeof Frogger>;

export default meta;
type Story = StoryObj<typeof meta>;

/** Level 1, in sunshine. */
export const Play: Story = {};

/** From level 2, one swims in the top lane, where its back is safe, and others lurk in the homes. */
export const Crocodiles: Story = { args: { startLevel: 2, seed: 3 } };

/** One crosses the bank from level 3, and another patrols a long log from level 4. */
export const Snakes: Story = { args: { startLevel: 4, seed: 19 } };

/** From level 6. Fireflies mark the empty homes. */
export const Night: Story = { args: { startLevel: 6 } };

/** The bot plays behind the title screen. */
export const Demo: Story = { args: { demo: true } };
