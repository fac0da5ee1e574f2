import { act, fireEvent, render, screen } from '@testing-library/react';
import { createRef } from 'react';
import { describe, expect, test, vi } from 'vitest';
import { arcadeLabels } from '../../src/components/Arcade/props.js';
import { Arcade, HighScores, useHighScores } from '../../src/index.js';
import { tableLabels } from '../../src/runtime/labels.js';
import { shellLabels } from '../support/labels.js';
import { components } from '../support/components.js';
import { finishWithScore, sessions } from '../support/drive.js';
import { GAMES } from '../support/games.js';

/** What each puts in place of a text node. */
const TRANSLATORS = {
  'wraps text in <font>'(words: string) {
    const font = document.createElement('font');
    font.appendChild(document.createElement('font')).append(words);
    return font;
  },
  'swaps text nodes': (words: string) => document.createTextNode(words),
};

/** Keeps the words, so that those which are then left behind can be told by their edition. */
function translate(root: Element, rewrite: (words: string) => Node) {
  for (const element of root.querySelectorAll(':not(font)')) {
    for (const node of [...element.childNodes]) {
      if (node instanceof Text) node.replaceWith(rewrite(node.data));
    }
  }
}

const editionOf = (labels: object, edition: number) =>
  Object.fromEntries(Object.entries(labels).map(([key, text]) => [key, `«${edition}»${text}`]));

const editionsIn = (root: Element) => [...new Set(root.textContent.match(/«\d+»/g))];

describe.each(Object.entries(TRANSLATORS))('under a translator that %s', (how, rewrite) => {
  /** Returns a function that translates the page, makes a change, and gives new labels. */
  function mount(elementOf, labels: () => object) {
    let edition = 0;
    const { container, rerender } = render(elementOf({}));
    return async (change = () => {}) => {
      translate(container, rewrite);
      await act(async () => change());
      for (let round = 0; round < 2; round++) {
        translate(container, rewrite);
        rerender(elementOf(editionOf(labels(), ++edition)));
      }
      expect(editionsIn(container)).toEqual([`«${edition}»`]);
    };
  }

  // The games share their markup, so each translator takes half of them.
  const games = GAMES.filter((_game, index) => index % 2 === Object.keys(TRANSLATORS).indexOf(how));

  test.each(games)('every word of $name follows its state and labels', async ({ name }) => {
    const [Game, ref, onError] = [components[name], createRef(), vi.fn()];
    const expectToFollow = mount(
      (labels) => <Game {...{ ref, labels, onError }} seed={5} volume={0} />,
      () => ({ ...shellLabels, ...sessions.at(-1).game.labels }),
    );
    await expectToFollow();
    await expectToFollow(() => ref.current.start());
    await expectToFollow(() => ref.current.pause());
    await expectToFollow(() => fireEvent.keyDown(screen.getByRole('application'), { key: 'n' }));
    await expectToFollow(() => (ref.current.resume(), finishWithScore(sessions.at(-1))));
    await expectToFollow(() => ref.current.quit());
    expect(onError).not.toHaveBeenCalled();
  });

  test('the Arcade’s words follow its labels', async () => {
    const expectToFollow = mount(
      (labels) => <Arcade labels={labels} games={['2048']} />,
      () => arcadeLabels,
    );
    await expectToFollow();
    await expectToFollow(() => fireEvent.click(screen.getByRole('button')));
    await screen.findByRole('application');
    await expectToFollow(() => fireEvent.click(screen.getByRole('button', { name: /All games/ })));
  });

  test('HighScores follows its labels and its scores', async () => {
    let table;
    function Page({ labels }) {
      table = useHighScores('mine');
      return <HighScores game="mine" labels={labels} />;
    }
    const expectToFollow = mount(
      (labels) => <Page labels={labels} />,
      () => tableLabels,
    );
    await expectToFollow(() => table.add({ score: 5 }));
    await expectToFollow(() => table.add({ score: 7, assisted: true }));
    await expectToFollow(() => table.rename(table.scores[0].id, 'Ada'));
    expect(screen.getByRole('table')).toHaveTextContent(/1Ada.*7.*2.*Player.*5/);
    await expectToFollow(() => table.clear());
  });
});
