import { describe, expect, test } from 'vitest';
import { GAMES } from '../../support/games.js';
import { openGame, openTab } from '../support/fixtures.js';

const peak = (tab) => tab.run(() => harness.ears.peak());
const expectSound = (tab) => expect.poll(() => peak(tab)).toBeGreaterThan(0.01);
const expectSilence = (tab) => expect.poll(() => peak(tab)).toBe(0);
const scoreMore = (tab) =>
  tab.run(() => harness.game.score(harness.game.handle.getStatus().score + 1));

describe.each(GAMES)('$id', ({ id }) => {
  test('loads no howler and makes no AudioContext until played, nor ever when muted', async () => {
    const tab = await openTab();
    const requests = [];
    tab.page.on('request', (request) => requests.push(request.url()));
    await tab.mount(id, { autoFocus: true, demo: true });
    await tab.page.waitForTimeout(300);
    await tab.run(() => harness.game.render({ muted: true }));
    await scoreMore(await tab.play());
    await tab.page.waitForTimeout(300);
    expect(requests.filter((url) => /howler|sounds/.test(url))).toEqual([]);
    expect(await tab.run(() => harness.ears.contexts)).toBe(0);

    await tab.run(() => harness.game.render({ muted: false }));
    await expectSound(tab);
    expect(requests.filter((url) => /howler/.test(url))).toHaveLength(1);
  });

  test('makes effects apart from its music, and obeys M, Mute and volume', async () => {
    const tab = await (await openGame(id)).play();
    await expectSound(tab);
    await tab.page.keyboard.press('m');
    await expectSilence(tab);
    await expect.poll(() => scoreMore(tab).then(() => peak(tab))).toBeGreaterThan(0.01);
    await tab.page.keyboard.press('m');
    await tab.button('Mute').click();
    await expectSilence(tab);
    await tab.button('Unmute').click();
    await expectSound(tab);
    await tab.run(() => harness.game.render({ volume: 0.02 }));
    await expect.poll(() => peak(tab)).toSatisfy((level) => level > 0 && level < 0.01);
  });

  test('drops effects while audio is loading or locked', async () => {
    const tab = await openGame(id);
    await tab.root.press('m');
    let finishDownload;
    const download = new Promise((resolve) => (finishDownload = resolve));
    await tab.page.route(/howler/, (route) => download.then(() => route.continue()));
    await scoreMore(await tab.play());
    finishDownload();
    const isLoaded = () => window.Howler?._howls.filter((howl) => howl.state() === 'loaded').length;
    await expect.poll(() => tab.run(isLoaded)).toBe(2);

    // As howler leaves things after half a minute of silence.
    await tab.run(() => Howler.ctx.suspend().then(() => (Howler.state = 'suspended')));
    await scoreMore(tab);
    await tab.run(() => Howler._autoResume() && 0);
    await tab.page.waitForTimeout(300);
    expect(await tab.run(() => [Howler.ctx.state, harness.ears.starts])).toEqual(['running', 0]);
  });

  test("stops its own sound, spares the host's, and recovers from Howler.unload()", async () => {
    const tab = await (await openGame(id)).play();
    await expectSound(tab);
    await tab.run(() => void Howler.unload());
    await tab.page.keyboard.press('ArrowDown');
    await expectSound(tab);

    await tab.run(() => {
      Howler.volume(0.8);
      window.hostSound = new Howl({
        src: Howler._howls[0]._src,
        format: ['wav'],
        loop: true,
        volume: 0,
      });
      hostSound.play();
    });
    for (const [stop, start] of [
      ['handle.pause()', 'handle.resume()'],
      ['lose()', 'handle.restart()'],
      ['handle.focus(); field.focus()', 'handle.focus(); harness.game.handle.resume()'],
    ]) {
      await tab.run(`harness.game.${stop}`);
      await expectSilence(tab);
      await tab.run(`harness.game.${start}`);
      await expectSound(tab);
    }
    await tab.run(() => harness.game.unmount());
    await expectSilence(tab);
    expect(await tab.run(() => [hostSound.playing(), Howler.volume(), Howler._muted])).toEqual([
      true,
      0.8,
      false,
    ]);
  });

  test('plays silently when howler cannot be downloaded', async () => {
    const tab = await openGame(id);
    await tab.page.route(/howler/, (route) => route.abort());
    await tab.play();
    await expect.poll(() => tab.calls('onError')).toMatchObject([{ kind: 'audio' }]);
    await tab.page.keyboard.press('ArrowDown');
    await tab.run(() => harness.game.finish());
    expect(await tab.calls('onError')).toHaveLength(1);
    expect(await tab.stored(id)).toHaveLength(1);
    expect(tab.noise.splice(0).filter((line) => !line.includes('ERR_FAILED'))).toEqual([]);
  });

  test('sounds on a later gesture, once howler can be downloaded', async () => {
    const tab = await openGame(id);
    await tab.page.route(/howler/, (route) => route.abort());
    await tab.play();
    await expect.poll(() => tab.calls('onError')).toMatchObject([{ kind: 'audio' }]);
    await tab.page.unroute(/howler/);
    await tab.page.keyboard.press('ArrowDown');
    await expectSound(tab);
    expect(tab.noise.splice(0).filter((line) => !line.includes('ERR_FAILED'))).toEqual([]);
  });

  test('sounds again on the next gesture after the context was suspended', async () => {
    const tab = await (await openGame(id)).play();
    await expectSound(tab);
    // howler itself resumes the context on the first gesture that it sees, so that one is spent.
    await tab.page.keyboard.press('Shift');
    await expect.poll(() => tab.run(() => Howler._audioUnlocked)).toBe(true);
    await tab.run(() => Howler.ctx.suspend());
    await scoreMore(tab);
    expect(await peak(tab)).toBe(0);
    await tab.page.keyboard.press('ArrowDown');
    await expectSound(tab);
  });
});
