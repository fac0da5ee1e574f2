// These files are stored data, and are never edited. If one fails, see "Changing the rules" in
// docs/replays.md.
import { describe, expect, test } from 'vitest';
import { GAME_IDS } from '../../src/engine/ids.js';
import { DIFFICULTIES } from '../../src/engine/rules.js';
import { BUILT_IN_RULES } from '../../src/server/builtInRules.js';
import fingerprints from '../fixtures/rules-fingerprints.json';
import { fingerprintOf } from '../support/fingerprints.js';
import { outcomeOf } from '../support/golden.js';
import { goldenFiles, tuningOf } from '../support/goldenFiles.js';
import { loadGame } from '../support/record.js';

test('every version of every game has golden replays', () => {
  expect(goldenFiles.map(({ file }) => file).sort()).toEqual(
    BUILT_IN_RULES.map(({ id, version }) => `${id}-v${version}.json`).sort(),
  );
  expect(new Set(BUILT_IN_RULES.map(({ id }) => id))).toEqual(new Set(GAME_IDS));
});

describe.each(goldenFiles)('$file', ({ game: id, rulesVersion, tuning, replays }) => {
  test.each(replays)('$name', async ({ text, verdict, trail }) => {
    expect(await outcomeOf(text)).toEqual({ verdict: { ...verdict, ok: true }, trail });
  });

  test('covers each difficulty, and a run that the rules end', () => {
    const verdicts = replays.map(({ verdict }) => verdict);
    expect(new Set(verdicts.map(({ difficulty }) => difficulty))).toEqual(new Set(DIFFICULTIES));
    expect(verdicts.map(({ endedBy }) => endedBy)).toContain('rules');
  });

  test('is of today’s tuning, or of a version that can still be watched', async () => {
    const game = await loadGame(id);
    if (rulesVersion === game.rules.version) expect(await tuningOf(id)).toBe(tuning);
    else expect((await game.loadEarlier(rulesVersion)).game.rules.version).toBe(rulesVersion);
  });
});

// No set of runs reaches every line, so a change that they all miss must still be owned up to.
test.each(GAME_IDS)('the code of %s’s rules is as it was last declared to be', async (id) => {
  const advice = 'Raise the version, unless every run is as it was. Then: npm run goldens';
  expect(await fingerprintOf(id), advice).toEqual(fingerprints[id]);
  expect(fingerprints[id].files).toBeGreaterThan(5);
});

test.each(GAME_IDS)('one stray use of chance in %s fails its first golden replay', async (id) => {
  const [{ text, trail }] = goldenFiles.find(({ game }) => game === id).replays;
  const strayed = BUILT_IN_RULES.map((rules) => ({
    ...rules,
    create(options, random) {
      const state = rules.create(options, random);
      random.next();
      return state;
    },
  }));
  const outcome = await outcomeOf(text, strayed).catch(() => null);
  expect(outcome?.trail).not.toBe(trail);
});
