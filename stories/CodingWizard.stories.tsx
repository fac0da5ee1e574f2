import type { Meta, StoryObj } from '@storybook/react-vite';
import { CodingWizard } from '../src/components/CodingWizard.js';
import { GameShell } from '../src/components/GameShell/GameShell.js';
import type { Random } from '../src/engine/random.js';
import { game } from '../src/games/coding-wizard/game.js';
import { ashore, bodyAt } from '../src/games/coding-wizard/land.js';
import { scatterBugs } from '../src/games/coding-wizard/spawning.js';
import { MANA, TILE } from '../src/games/coding-wizard/tuning.js';
import type { LootKind, World } from '../src/games/coding-wizard/types.js';
import { callbackArgs } from './common.js';

const meta = {
  title: 'Games/Coding Wizard',
  component: CodingWizard,
  args: callbackArgs,
  argTypes: {
    startLevel: { control: { type: 'range', min: 1, max: 30 } },
    lives: { control: { type: 'range', min: 1, max: 9 } },
  },
} satisfies Meta<typeof CodingWizard>;

export default meta;
type Story = StoryObj<typeof meta>;

/** A story whose run begins in a state that no prop can reach. It keeps no scores. */
function staged(stage: (world: World, random: Random) => void): Story['render'] {
  const create: typeof game.rules.create = (options, random) => {
    const world = game.rules.create(options, random);
    stage(world, random);
    return world;
  };
  const stagedGame = { ...game, rules: { ...game.rules, create }, isPractice: () => true };
  return (props) => <GameShell game={stagedGame} props={props} handle={null} />;
}

/** The default map. */
export const Play: Story = {};

/** The map comes from the seed. New map, under the playfield, makes another. */
export const RandomMap: Story = { args: { map: 'random' } };

const LOOT: LootKind[] = ['coffee', 'mana', 'heart', 'freeze', 'shield', 'lightning'];
const TEN_MINUTES = 36_000;

/** Full mana, every kind of loot and plenty to aim at. Space casts the special, and E the scroll. */
export const Spells: Story = {
  args: { startLevel: 4, difficulty: 'easy' },
  render: staged((world, random) => {
    const { x, y } = world.wizard;
    world.mana = MANA.max;
    world.scroll = 'lightning';
    world.loot = LOOT.map((kind, index) => ({
      ...ashore(world.land, { x: x + (index - 2.5) * 1.75 * TILE, y: y - TILE }),
      kind,
      stepsLeft: TEN_MINUTES,
    }));
    scatterBugs(world, 12, random);
  }),
};

/** Every second level offers three upgrades. A late start is owed them all, one offer after another. */
export const Upgrades: Story = { args: { startLevel: 12, difficulty: 'easy', lives: 9 } };

/** Every fifth level has a boss. Here it starts in view, and not at the map's edge. */
export const Boss: Story = {
  args: { startLevel: 5 },
  render: staged((world) => {
    const { x, y } = world.wizard;
    const boss = world.bugs.find(({ kind }) => kind === 'boss');
    world.mana = MANA.max;
    if (boss) Object.assign(boss, bodyAt({ x: x - 7 * TILE, y }));
  }),
};
