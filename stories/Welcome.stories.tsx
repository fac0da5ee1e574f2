import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ComponentType } from 'react';
import { definitions } from '../src/components/common/definitions.js';
import * as library from '../src/index.js';
import './welcome.css';

/** Every game that the package exports, the tall ones first, so that each row is even. */
const GAMES = Object.entries(library)
  .flatMap(([name, Game]) => {
    const game = definitions.get(Game);
    if (!game) return [];
    const shape = game.size.width / game.size.height;
    return { id: game.rules.id, name, shape, Game: Game as ComponentType<library.GameProps> };
  })
  .sort((first, second) => first.shape - second.shape);

function WelcomePage() {
  return (
    <main className="welcome">
      <header>
        <h1>react-coinop</h1>
        <p>Arcade games that drop into any React site. Press Play to take over from the bot.</p>
        <code>{"import { Frogger } from 'react-coinop';"}</code>
      </header>
      <div>
        {GAMES.map(({ id, name, Game }) => (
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
