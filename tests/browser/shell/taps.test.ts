import { describe, expect, test } from 'vitest';
import { GAMES } from '../../support/games.js';
import { centreOf, dragIntoView, openPhone, tapInPlace } from '../support/finger.js';
import { openGame } from '../support/fixtures.js';

const UPRIGHT = { screen: [390, 700] };
const state = (tab) => tab.root.getAttribute('data-state');
const sent = (tab) => tab.run(() => harness.game.actions.splice(0));

async function startOnPhone(id, props = {}, place = UPRIGHT) {
  const tab = await openPhone(id, place, props);
  await dragIntoView(tab, tab.root);
  await (await tab.approach()).play();
  await tab.pauseBetweenClicks();
  await sent(tab);
  return tab;
}

async function doubleTap(tab, { x, y }) {
  for (let half = 0; half < 2; half++) await tab.page.touchscreen.tap(x, y);
}

describe.each(GAMES)('$id', ({ id }) => {
  test('starts on a click on the scene, and the second of a double click does nothing', async () => {
    for (const where of ['canvas', '.coinop-primary']) {
      const tab = await openGame(id, { muted: true });
      await tab.run(() => harness.clock.hold());
      const { x, y } = await centreOf(tab.root.locator(where));
      await tab.page.mouse.dblclick(x, y, { delay: 30 });
      // A mouse that hovers moves Scorpion Roundup's net.
      const presses = (await sent(tab)).filter(({ type }) => type !== 'point');
      expect([await state(tab), presses], where).toEqual(['playing', []]);
    }
  });

  test('lets a swipe beside the playfield scroll the page, and not one on it', async () => {
    const tab = await startOnPhone(id, { touchControls: false }, { screen: [844, 340] });
    const scrolled = () => tab.run(() => scrollY);
    const before = await scrolled();
    await tab.drag(await tab.centre(), -80);
    expect(await scrolled()).toBe(before);
    await tab.drag({ x: 20, y: 200 }, -80);
    expect(await scrolled()).toBeGreaterThan(before + 40);
  });

  test('takes Pause from one finger while another is down', async () => {
    const tab = await startOnPhone(id);
    const resting = { ...(await tab.centre()), id: 0 };
    const pressing = { ...(await centreOf(tab.button('Pause'))), id: 1 };
    await tab.touch('touchStart', resting);
    await tab.touch('touchStart', resting, pressing);
    await tab.touch('touchEnd', pressing);
    await tab.reaches('paused');
    await tab.touch('touchEnd');
    expect(await tab.calls('onStateChange')).toHaveLength(2);
  });

  test('ignores a tap that was aimed at the game as it ended, but not a later one', async () => {
    const tab = await startOnPhone(id);
    await tab.run(() => harness.game.score(80));
    const { x, y } = await tab.centre();
    await tab.page.touchscreen.tap(x, y);
    // The run ends within the tap's own task, so that no machine is too slow for this.
    await tab.run(() => {
      const again = () => {
        harness.game.lose();
        removeEventListener('pointerdown', again, true);
      };
      addEventListener('pointerdown', again, true);
    });
    await tab.page.touchscreen.tap(x, y);
    await tapInPlace(tab, tab.button('Play again'));
    expect(await state(tab)).toBe('over');
    await tab.page.waitForTimeout(700);
    await tapInPlace(tab, tab.button('Play again'));
    await tab.reaches('playing');
  });
});

describe('the arrows', () => {
  const ARROWS = ['Up', 'Right', 'Down', 'Left'];
  const places = (tab) => Promise.all(ARROWS.map((name) => centreOf(tab.button(name))));

  test('are a cross clear of the playfield, which a thumb can slide round', async () => {
    const tab = await startOnPhone('frogger');
    const [up, right, down, left] = await places(tab);
    expect([up.x, left.y, down.y - up.y, right.x - left.x]).toEqual([down.x, right.y, 88, 88]);
    const field = await tab.root.locator('canvas').boundingBox();
    expect(up.y - 22).toBeGreaterThanOrEqual(field.y + field.height);
    await tab.touch('touchStart', up);
    for (const point of [right, down, left]) await tab.touch('touchMove', point);
    await tab.touch('touchEnd');
    const directions = (await sent(tab)).map(({ direction }) => direction);
    expect(directions).toEqual(['up', 'right', 'down', 'left']);
  });

  test('let go of the arrow that a thumb has slid off', async () => {
    const tab = await startOnPhone('coding-wizard');
    const [up, right] = await places(tab);
    await tab.touch('touchStart', up);
    await tab.touch('touchMove', right);
    await tab.touch('touchEnd');
    const walks = (await sent(tab)).map(({ x, y }) => `${Math.sign(x)},${Math.sign(y)}`);
    expect(walks).toEqual(['0,-1', '0,0', '1,0', '0,0']);
  });

  test('stay away where there is no room, or no finger, until the setting asks for them', async () => {
    const slot = await startOnPhone('jogger', {}, { ...UPRIGHT, slot: [300, 250] });
    const desktop = await (await openGame('jogger', { volume: 0 })).play();
    for (const tab of [slot, desktop]) {
      expect(await tab.button('Left').count()).toBe(0);
      const field = await tab.root.locator('canvas').boundingBox();
      for (const name of ['Pause', 'Settings', 'On-screen arrows', 'Back', 'Resume', 'Left']) {
        await tab.button(name).click();
        await tab.pauseBetweenClicks();
      }
      expect(await sent(tab)).toEqual([{ type: 'steer', direction: 'left' }]);
      expect(await tab.root.locator('canvas').boundingBox()).toEqual(field);
    }
  });
});

test('Coding Wizard fires by itself for a finger, until that is turned off, and not for keys', async () => {
  const spellsAfterAWhile = async (tab) => {
    const { spells } = (await tab.status()).stats;
    await tab.run(() => harness.clock.frames(150, 100));
    return (await tab.status()).stats.spells - spells;
  };
  const phone = await startOnPhone('coding-wizard', { lives: 99 });
  expect(await spellsAfterAWhile(phone)).toBeGreaterThan(0);
  for (const name of ['Pause', 'Settings', 'Auto-fire', 'Back', 'Resume']) {
    await phone.button(name).tap();
    await phone.pauseBetweenClicks();
  }
  expect(await spellsAfterAWhile(phone)).toBe(0);
  const desktop = await openGame('coding-wizard', { muted: true, lives: 99, seed: 'phone' });
  expect(await spellsAfterAWhile(await desktop.play())).toBe(0);
});

describe('2048', () => {
  const makeMoves = (tab, moves) =>
    tab.run((count) => {
      const { game } = harness;
      for (let turn = 0; game.state.moves < count; turn++) {
        game.session.send({ type: 'move', direction: ['left', 'down', 'right', 'up'][turn % 4] });
      }
    }, moves);

  test('asks before a hand restarts a board of 20 moves, but never asks a script', async () => {
    const tab = await startOnPhone('2048');
    const movesAfterRestart = async (moves, restart) => {
      await makeMoves(tab, moves);
      await tab.run(() => harness.game.handle.pause());
      await tab.pauseBetweenClicks();
      await restart();
      return (await tab.state()).moves;
    };
    const byHand = () => tab.button('Restart').tap();
    expect(await movesAfterRestart(19, byHand)).toBe(0);
    expect(await movesAfterRestart(20, () => tab.button('Restart').dispatchEvent('click'))).toBe(0);
    expect(await movesAfterRestart(20, () => tab.run(() => harness.game.handle.restart()))).toBe(0);
    expect(await movesAfterRestart(20, byHand)).toBe(20);
    await tab.root.getByText('End this game').first().waitFor();
    await tab.pauseBetweenClicks();
    await byHand();
    expect((await tab.state()).moves).toBe(0);
  });

  test('keeps its pause menu and its board through a double tap on Back', async () => {
    const tab = await startOnPhone('2048', {}, { ...UPRIGHT, slot: [300, 250] });
    await makeMoves(tab, 10);
    await tab.button('Pause').tap();
    for (const panel of ['How to play', 'Settings']) {
      for (const along of [0.15, 0.5]) {
        await tab.pauseBetweenClicks();
        await tab.button(panel).tap();
        await tab.pauseBetweenClicks();
        const { x, y, width, height } = await tab.button('Back').boundingBox();
        await doubleTap(tab, { x: x + width * along, y: y + height / 2 });
        expect(await tab.button('Resume').isVisible()).toBe(true);
      }
    }
    expect((await tab.state()).moves).toBe(10);
  });

  const initialBoard = [
    [4, 4, 0],
    [0, 0, 0],
    [0, 0, 0],
  ];

  test('keeps its result through a double click on Finish', async () => {
    const tab = await (await openGame('2048', { muted: true, initialBoard, target: 8 })).play();
    await tab.page.keyboard.press('ArrowLeft');
    await tab.button('Finish').dblclick({ delay: 30 });
    expect(await state(tab)).toBe('over');
  });

  test('takes a quick run of taps on one button', async () => {
    const tab = await startOnPhone('2048', { difficulty: 'easy' });
    await makeMoves(tab, 5);
    await doubleTap(tab, await centreOf(tab.button('Undo')));
    expect((await tab.state()).moves).toBe(3);
  });
});

test('in the Arcade, a double click neither starts the chosen game nor chooses another', async () => {
  const tab = await openGame('arcade', { muted: true, defaultGame: 'jogger' });
  // While the game loads, the way out is another button, in another place.
  await tab.reaches('ready');
  await tab.button('All games').dblclick({ delay: 30 });
  await tab.pauseBetweenClicks();
  await tab.page.getByRole('button', { name: 'Jogger' }).dblclick({ delay: 100 });
  await tab.reaches('ready');
  expect(await tab.calls('onStart')).toEqual([]);
});
