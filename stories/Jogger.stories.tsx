import type { Meta, StoryObj } from '@storybook/react-vite';
import { GameShell } from '../src/components/GameShell/GameShell.js';
import { Jogger } from '../src/components/Jogger.js';
import { game } from '../src/games/jogger/game.js';
import { nextJunction, pointOf } from '../src/games/jogger/streets.js';
import { PICKUPS } from '../src/games/jogger/tuning.js';
import { callbackArgs } from './common.js';

const meta = {
  title: 'Games/Jogger',
  component: Jogger,
  args: callbackArgs,
  argTypes: { startLevel: { control: { type: 'range', min: 1, max: 99 } } },
} satisfies Meta<typeof Jogger>;

export default meta;
type Story = StoryObj<typeof meta>;

/** The first run: one mile, and three buses. */
export const Play: Story = {};

/** The game with a pickup at the end of each street that leads from the start. */
const stocked: typeof game = {
  ...game,
  isPractice: () => true,
  rules: {
    ...game.rules,
    create(options, random) {
      const state = game.rules.create(options, random);
      const { city, jogger } = state;
      state.pickups = (city.junctions[jogger.junction]?.exits ?? []).map((exit, index) => ({
        ...pointOf(nextJunction(city, jogger, exit).junction),
        kind: index % 2 ? 'shoes' : 'shield',
        stepsLeft: PICKUPS.life,
      }));
      return state;
    },
  },
};

/** A shield and a pair of shoes lie a block from the start. Rings show their time running out. */
export const PowerUps: Story = {
  name: 'Power-ups',
  args: { seed: 1 },
  render: (props) => <GameShell game={stocked} props={props} handle={null} />,
};

/** The tenth run has eight buses that signal and turn, two cars, and road works. */
export const LateCity: Story = { args: { startLevel: 10, seed: 4 } };

/** `units` changes only the display. */
export const Kilometres: Story = { args: { startLevel: 3, units: 'km' } };
