import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openTab } from '../support/fixtures.js';

const JINGLE = readFileSync('stories/recipes/campaign/jingle.wav');
/** A WAV file's header alone, with its lengths put right. */
const NO_SAMPLES = Buffer.from(JINGLE.subarray(0, 44));
NO_SAMPLES.writeUInt32LE(36, 4);
NO_SAMPLES.writeUInt32LE(0, 40);

/** The sources that are playing, with `ours` for what we rendered. */
const playing = (tab) =>
  tab.run(() =>
    (window.Howler?._howls ?? [])
      .filter((howl) => howl.playing())
      .map(({ _src }) => (_src.startsWith('data:') ? 'ours' : _src)),
  );

async function playWith(sounds, answer = { body: JINGLE }, { id = 'frogger', ...props } = {}) {
  const tab = await openTab();
  const requests = [];
  await tab.page.route(
    (url) => url.pathname.startsWith('/tune'),
    (route) => {
      requests.push(route.request().url());
      if (answer) route.fulfill(answer);
    },
  );
  await tab.mount(id, { sounds, ...props });
  await tab.approach();
  expect(requests).toEqual([]);
  return Object.assign(await tab.play(), { requests });
}

test('the host’s music loops in place of ours, follows mute, and changes with the prop', async () => {
  const tab = await playWith({ music: '/tune' });
  await expect.poll(() => playing(tab)).toEqual(['/tune']);
  await expect.poll(() => tab.run(() => harness.ears.peak())).toBeGreaterThan(0.01);
  expect(await tab.run(() => Howler._howls.find((howl) => howl.playing()).loop())).toBe(true);
  await tab.run(() => harness.game.render({ muted: true }));
  await expect.poll(() => playing(tab)).toEqual([]);
  await tab.run(() => harness.game.render({ muted: false, sounds: { music: '/tune-2' } }));
  await expect.poll(() => playing(tab)).toEqual(['/tune-2']);
  await tab.run(() => harness.game.render({ sounds: undefined }));
  await expect.poll(() => playing(tab)).toEqual(['ours']);
  await tab.run(() => harness.game.unmount());
  expect(await tab.run(() => Howler._howls.length)).toBe(0);
});

test('an effect is replaced or silenced, and a role that does not exist is named', async () => {
  const tab = await playWith({ music: null, hopped: '/tune', jump: '/tune-jump' });
  const isLoaded = () => window.Howler?._howls.filter((howl) => howl.state() === 'loaded').length;
  const hop = async (key) => {
    await tab.page.keyboard.press(key);
    await tab.run(() => harness.clock.frames(15));
  };
  await expect.poll(() => tab.run(isLoaded)).toBe(2);
  await hop('ArrowLeft');
  await expect.poll(() => playing(tab)).toEqual(['/tune']);
  expect(await tab.calls('onError')).toMatchObject([
    { kind: 'props', message: expect.stringMatching(/^sounds.jump is unknown.* music, hopped,/) },
  ]);
  await tab.run(() => harness.game.render({ sounds: { music: null, hopped: null } }));
  const starts = await tab.run(() => harness.ears.starts);
  await hop('ArrowRight');
  expect([await playing(tab), await tab.run(() => harness.ears.starts)]).toEqual([[], starts]);
});

test('a site’s own game takes them too', async () => {
  const tab = await playWith({ music: '/tune' }, undefined, { id: 'snake' });
  await expect.poll(() => playing(tab)).toEqual(['/tune']);
});

test.each([
  ['is missing (HTTP 404)', { status: 404 }],
  ['is empty', { body: '' }],
  [
    'is not audio that this browser can play',
    { body: '<!doctype html>', contentType: 'audio/mpeg' },
  ],
  ['is not audio that this browser can play', { body: NO_SAMPLES }],
  ['is over 5 MB', { body: Buffer.alloc(6e6) }],
  ['took over 10 s', null],
])('music that %s gives one message, and ours', async (fault, answer) => {
  const tab = await playWith({ music: '/tune' }, answer);
  await tab.run(() => harness.clock.frames(30));
  expect((await tab.status()).elapsedMs).toBeGreaterThan(400);
  await expect.poll(() => playing(tab), { timeout: 20_000 }).toEqual(['ours']);
  await tab.run(() => harness.game.handle.restart());
  expect(await tab.calls('onError')).toMatchObject([
    { kind: 'audio', message: `sounds.music, "/tune", ${fault}. Using ours.` },
  ]);
  // The browser itself remarks on a 404.
  if (answer?.status) expect(tab.noise.splice(0)).toEqual([expect.stringContaining('404')]);
});
