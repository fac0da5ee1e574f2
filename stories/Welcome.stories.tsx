import type { Meta, StoryObj } from '@storybook/react-vite';
import { CodingWizard, Frogger, Game2048, Jogger, ScorpionRoundup } from '../src/index.js';
import './welcome.css';

const GAMES = [
  ['frogger', 'Frogger', Frogger],
  ['2048', 'Game2048', Game2048],
  ['jogger', 'Jogger', Jogger],
  ['scorpion-roundup', 'ScorpionRoundup', ScorpionRoundup],
  ['coding-wizard', 'CodingWizard', CodingWizard],
] as const;

function WelcomePage() {
  return (
    <main className="welcome">
      <header>
        <h1>react-coinop</h1>
        <p>
          Five arcade games that drop into any React site. Press Play to take over from the bot.
        </p>
        <code>{"import { Frogger } from 'react-coinop';"}</code>
      </header>
      <div>
        {GAMES.map(([id, name, Game]) => (
          <section key={id}>
            <Game demo difficulty="normal" features={{ highScores: false }} />
            <a href={`./?path=/docs/games-${id}--docs`} target="_top">
              <code>{`<${name} />`}</code>
            </a>
          </section>
        ))}
      </div>
    </main>
  );
}

export default {
  title: 'Welcome',
  render: WelcomePage,
  globals: { width: '100%' },
} satisfies Meta;

export const Welcome: StoryObj = {};
