import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { Game2048 } from '../src/components/Game2048.js';
import { callbackArgs } from './common.js';

const meta = {
  title: 'Games/2048',
  component: Game2048,
  args: { ...callbackArgs, onWin: fn() },
  argTypes: { size: { control: { type: 'range', min: 3, max: 8 } } },
} satisfies Meta<typeof Game2048>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Play: Story = {};

/** A larger board has its own save and its own high-score table. */
export const SixBySix: Story = { name: '6×6', args: { size: 6 } };

/** `initialBoard` sets up a puzzle. This one takes four moves. */
export const Puzzle: Story = {
  args: {
    initialBoard: [
      [0, 0, 0, 0],
      [2, 0, 0, 0],
      [8, 4, 0, 256],
      [1024, 512, 256, 0],
    ],
  },
};

/** The colour ramp, and a chain of merges that ends in the largest tile of a 4×4 board. */
export const EveryTile: Story = {
  args: {
    initialBoard: [
      [4, 4, 8, 16],
      [256, 128, 64, 32],
      [512, 1024, 2048, 4096],
      [65536, 32768, 16384, 8192],
    ],
  },
};
