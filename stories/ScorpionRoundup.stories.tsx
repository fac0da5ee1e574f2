import type { Meta, StoryObj } from '@storybook/react-vite';
import { ScorpionRoundup } from '../src/components/ScorpionRoundup.js';
import { callbackArgs } from './common.js';

const meta = {
  title: 'Games/Scorpion Roundup',
  component: ScorpionRoundup,
  args: callbackArgs,
  argTypes: {
    startLevel: { control: { type: 'range', min: 1, max: 99 } },
    maxEscapes: { control: { type: 'range', min: 1, max: 99 } },
    catchesPerLevel: { control: { type: 'number', min: 1, max: 999 } },
  },
} satisfies Meta<typeof ScorpionRoundup>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Play: Story = {};

/** At level 20, scorpions run four times as fast as at level 1, and come twice as often. */
export const Stampede: Story = { args: { startLevel: 20 } };

/** A short round: the level rises every third catch, and one escape ends it. */
export const SuddenDeath: Story = { args: { maxEscapes: 1, catchesPerLevel: 3 } };

/** Every shade in the scene derives from the palette. */
export const RedPlanet: Story = {
  args: { palette: { sky: '#3a1020', ground: '#8a3a2c', light: '#ff8a5c', hazard: '#6fe9ff' } },
};
