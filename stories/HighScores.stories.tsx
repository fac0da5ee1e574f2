import type { Meta, StoryObj } from '@storybook/react-vite';
import { HighScores } from '../src/components/HighScores.js';
import { ScorpionRoundup } from '../src/index.js';

const meta = {
  title: 'Components/HighScores',
  component: HighScores,
  tags: ['autodocs'],
  args: { game: 'scorpion-roundup' },
} satisfies Meta<typeof HighScores>;

export default meta;
type Story = StoryObj<typeof meta>;

/** Catch a scorpion and quit: the table updates as the run ends, and as you type your name. */
export const Live: Story = {
  render: (args) => (
    <div style={{ display: 'grid', gap: 16 }}>
      <ScorpionRoundup />
      <HighScores {...args} />
    </div>
  ),
};

/** With a `difficulty`, it shows that one table rather than all three. */
export const OneTable: Story = { args: { game: '2048', difficulty: 'normal', limit: 3 } };
