import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { Campaign } from './recipes/Campaign.js';
import { Challenge } from './recipes/Challenge.js';
import { Daily2048 } from './recipes/Daily2048.js';
import { Modal } from './recipes/Modal.js';
import { NotFound } from './recipes/NotFound.js';
import { OwnGame } from './recipes/OwnGame.js';
import { ProvedRun } from './recipes/ProvedRun.js';
import { Scoreboard } from './recipes/Scoreboard.js';
import { Spanish } from './recipes/Spanish.js';
import { WhileYouWait } from './recipes/WhileYouWait.js';

const sources = import.meta.glob('./recipes/*.tsx', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** Shows a recipe's whole file in the Code panel, ready to copy. */
const codeOf = (name: string) => ({
  docs: { source: { code: sources[`./recipes/${name}.tsx`], language: 'tsx' } },
});

/** A story that plays itself is for the tests alone, so that a visitor finds each recipe untouched. */
const TEST_ONLY = ['!dev', '!autodocs'];

export default {
  title: 'Recipes',
  parameters: {
    controls: { disable: true },
    actions: { disable: true },
    docs: { codePanel: true },
    options: { selectedPanel: 'storybook/docs/panel' },
  },
} satisfies Meta;

export const ACampaign: StoryObj = {
  name: 'A campaign with a coupon',
  render: () => <Campaign />,
  parameters: codeOf('Campaign'),
};

export const Waiting: StoryObj = {
  name: 'While you wait',
  render: () => <WhileYouWait />,
  parameters: codeOf('WhileYouWait'),
};

export const Branded404: StoryObj = {
  name: 'A branded 404 page',
  render: () => <NotFound />,
  parameters: codeOf('NotFound'),
};

export const AProvedRun: StoryObj = {
  name: 'A score that is proved',
  render: () => <ProvedRun />,
  parameters: codeOf('ProvedRun'),
};

export const InAModal: StoryObj = {
  name: 'A game in a modal',
  render: () => <Modal />,
  parameters: codeOf('Modal'),
};

export const Daily: StoryObj = {
  name: 'A daily 2048',
  render: () => <Daily2048 />,
  parameters: codeOf('Daily2048'),
};

export const ChallengeLink: StoryObj = {
  name: 'A challenge link',
  render: () => <Challenge />,
  parameters: codeOf('Challenge'),
};

export const InSpanish: StoryObj = {
  name: 'A Spanish game',
  render: () => <Spanish />,
  parameters: codeOf('Spanish'),
  play: ({ canvas }) => expect(canvas.getByRole('button', { name: 'Jugar' })).toBeVisible(),
};

export const OwnScoreboard: StoryObj = {
  name: 'Your own scoreboard',
  render: () => <Scoreboard />,
  parameters: codeOf('Scoreboard'),
};

export const BuildYourOwn: StoryObj = {
  name: 'A game on the hooks alone',
  render: () => <OwnGame />,
  parameters: codeOf('OwnGame'),
};

export const ModalOpensAndCloses: StoryObj = {
  ...InAModal,
  name: 'The modal opens and closes',
  tags: TEST_ONLY,
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Take a break' }));
    await waitFor(() => expect(canvas.getByRole('application')).toHaveFocus());
    await userEvent.click(canvas.getByRole('button', { name: 'Back to work' }));
    await waitFor(() => expect(canvas.queryByRole('application')).toBeNull());
  },
};

export const ScoreboardListsARun: StoryObj = {
  ...OwnScoreboard,
  name: 'The scoreboard lists a run',
  tags: TEST_ONLY,
  async play({ canvas, userEvent }) {
    for (const name of ['Play', 'Pause', 'Quit']) {
      await userEvent.click(await canvas.findByRole('button', { name }));
    }
    await expect(canvas.getByRole('listitem')).toHaveTextContent('0 caught, at 0% accuracy (quit)');
  },
};

export const TowerKeepsItsBest: StoryObj = {
  ...BuildYourOwn,
  name: 'The tower keeps its best',
  tags: TEST_ONLY,
  async play({ canvas, userEvent }) {
    await userEvent.dblClick(canvas.getByRole('button'));
    await userEvent.tab();
    await expect(canvas.getByRole('status')).toHaveTextContent('Height 1, best 1');
  },
};
