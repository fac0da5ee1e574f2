import type { Meta, StoryObj } from '@storybook/react-vite';
import { Snake } from '../examples/snake/src/Snake.js';
import { callbackArgs } from './common.js';

const meta = {
  title: 'Your own game/Snake',
  component: Snake,
  args: { size: 15, demo: false, ...callbackArgs },
  parameters: { controls: { exclude: /^on[A-Z]/, expanded: false } },
  argTypes: {
    size: { control: { type: 'range', min: 8, max: 40 } },
    difficulty: { control: 'inline-radio', options: ['easy', 'normal', 'hard'] },
  },
} satisfies Meta<typeof Snake>;

export default meta;
type Story = StoryObj<typeof meta>;

/** Made with `defineRules` and `createGame`, as Guides → Your own game shows. */
export const Play: Story = {};

/** The roles are those of its own `palette`. */
export const Recoloured: Story = {
  args: { size: 10, palette: { grass: '#f4d9a0', hedge: '#b9763a', snake: '#12857a' } },
};
