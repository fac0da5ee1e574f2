import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { arcadeLabels } from '../../src/components/Arcade/props.js';
import { commonKeys } from '../../src/engine/input/keys.js';
import { shellLabels } from '../../src/engine/labels.js';
import * as library from '../../src/index.js';
import packageJson from '../../package.json';
import released from '../fixtures/released-names.json';
import { GAMES } from '../support/games.js';
import { loadGame } from '../support/record.js';

test('the exports are exactly these', () => {
  expect(Object.keys(library).sort()).toEqual([
    'Arcade',
    'CodingWizard',
    'Frogger',
    'Game2048',
    'HighScores',
    'Jogger',
    'ScorpionRoundup',
    'dailySeed',
    'useCanvas',
    'useGameLoop',
    'useHighScores',
  ]);
});

test.each(GAMES)('react-coinop/$id exports $name alone', async ({ id, name }) => {
  expect(packageJson.exports[`./${id}`].default).toBe(`./dist/components/${name}.js`);
  expect({ ...(await import(`../../src/components/${name}.tsx`)) }).toEqual({
    [name]: library[name],
  });
});

// A released name can never be withdrawn: add to the fixture, but never take from it.
test('the label keys, controls and palette roles are those in the fixture', async () => {
  const namesOf = (object) => Object.keys(object).sort().join(' ');
  const names = {
    shell: { labels: namesOf(shellLabels), keys: namesOf(commonKeys) },
    arcade: { labels: namesOf(arcadeLabels) },
  };
  for (const { id } of GAMES) {
    const { labels, controls, palette } = await loadGame(id);
    names[id] = {
      labels: namesOf(labels),
      keys: namesOf(controls.keys),
      palette: namesOf(palette),
    };
  }
  expect(released).toMatchObject(names);
});

test('the manual lists every label with its default', async () => {
  const manual = readFileSync('docs/labels.md', 'utf8').replace(/ +/g, ' ');
  const games = await Promise.all(GAMES.map(({ id }) => loadGame(id)));
  for (const labels of [shellLabels, arcadeLabels, ...games.map((game) => game.labels)]) {
    for (const [key, words] of Object.entries(labels)) {
      expect(
        manual.includes(`| \`${key}\` | ${words && `\`${words}\` `}|`),
        `${key}: run "npm run docs:labels"`,
      ).toBe(true);
    }
  }
});
