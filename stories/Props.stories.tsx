import type { Meta, StoryObj } from '@storybook/react-vite';
import { useRef, useState, type CSSProperties } from 'react';
import { expect } from 'storybook/test';
import { Frogger, type FroggerHandle } from '../src/components/Frogger.js';
import { callbackArgs } from './common.js';

/** Every game takes these props. Each story shows one of them on Frogger. */
const meta = {
  title: 'Props',
  component: Frogger,
  args: callbackArgs,
} satisfies Meta<typeof Frogger>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Difficulty: Story = { name: 'difficulty', args: { difficulty: 'hard' } };
export const Seed: Story = { name: 'seed', args: { seed: 'the same traffic every time' } };
export const Paused: Story = { name: 'paused', args: { paused: true } };
export const PauseOnBlur: Story = { name: 'pauseOnBlur', args: { pauseOnBlur: false } };
export const Muted: Story = { name: 'muted', args: { muted: true } };
export const DefaultMuted: Story = {
  name: 'defaultMuted',
  args: { defaultMuted: true, storageKey: 'story-default-muted' },
};
export const Volume: Story = { name: 'volume', args: { volume: 0.3 } };
export const Theme: Story = { name: 'theme', args: { theme: 'dark' } };
export const Palette: Story = {
  name: 'palette',
  args: { palette: { player: 'hotpink', water: '#7b4bd6' }, demo: true },
};
export const Labels: Story = {
  name: 'labels',
  args: { labels: { title: 'Commute', goal: 'Get five frogs to the office.', play: 'Clock in' } },
};
export const Keys: Story = {
  name: 'keys',
  args: { keys: { up: ['k'], down: ['j'], left: ['h'], right: ['l'], restart: [] } },
};
export const TouchControls: Story = { name: 'touchControls', args: { touchControls: true } };
export const Features: Story = {
  name: 'features',
  args: { features: { share: false, nameEntry: false, fullscreen: false, highScores: false } },
};
export const RoundSeconds: Story = { name: 'roundSeconds', args: { roundSeconds: 30 } };
export const ScoreToBeat: Story = { name: 'scoreToBeat', args: { scoreToBeat: 100 } };
export const Daily: Story = {
  name: 'daily',
  args: { daily: { attempts: 3 }, storageKey: 'story-daily' },
};
export const Sprites: Story = {
  name: 'sprites',
  args: {
    sprites: {
      frog: new URL('./recipes/campaign/can.svg', import.meta.url).href,
      logo: new URL('./recipes/campaign/logo.svg', import.meta.url).href,
    },
  },
};
export const Sounds: Story = {
  name: 'sounds',
  args: {
    sounds: { music: new URL('./recipes/campaign/jingle.wav', import.meta.url).href, hopped: null },
  },
};
export const Screens: Story = {
  name: 'screens',
  args: { screens: { title: ({ start }) => <button onClick={start}>My own Play button</button> } },
};
export const Share: Story = {
  name: 'share',
  args: { share: ({ score }) => ({ text: `My frog got ${score}.` }) },
};
export const PlayerName: Story = { name: 'playerName', args: { playerName: 'Signed in' } };
export const Demo: Story = { name: 'demo', args: { demo: true } };
export const AutoFocus: Story = {
  name: 'autoFocus',
  args: { autoFocus: true },
  play: ({ canvas }) => expect(canvas.getByRole('application')).toHaveFocus(),
};
export const StorageKey: Story = { name: 'storageKey', args: { storageKey: 'my-site' } };
export const Storage: Story = { name: 'storage', args: { storage: null } };
export const Style: Story = {
  name: 'className, style and id',
  args: { id: 'lunch-break', className: 'my-game', style: { maxHeight: 440 } },
};

export const CssVariables: Story = {
  name: 'CSS variables',
  args: {
    style: {
      '--coinop-accent': '#b4231b',
      '--coinop-surface': '#fff6e3',
      '--coinop-text': '#3a2412',
      '--coinop-font': 'Georgia, serif',
      '--coinop-radius': '2px',
    } as CSSProperties,
  },
};

export const Ref: Story = {
  name: 'ref',
  args: { pauseOnBlur: false },
  render: function HostButtons(args) {
    const game = useRef<FroggerHandle>(null);
    const [status, setStatus] = useState('');
    return (
      <>
        <p>
          {(['start', 'pause', 'resume', 'restart', 'quit', 'focus'] as const).map((method) => (
            <button key={method} style={{ padding: 6 }} onClick={() => game.current?.[method]()}>
              {method}()
            </button>
          ))}
          <button
            style={{ padding: 6 }}
            onClick={() => setStatus(JSON.stringify(game.current?.getStatus(), null, 1))}
          >
            getStatus()
          </button>
        </p>
        <output>{status}</output>
        <Frogger {...args} ref={game} />
      </>
    );
  },
};
