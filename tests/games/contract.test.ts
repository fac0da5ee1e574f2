import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  EFFECT_PEAK,
  MUSIC_PEAK,
  MUSIC_RMS,
  renderEffect,
  renderMusic,
} from '../../src/runtime/audio/mix.js';
import { stepsIn } from '../../src/runtime/audio/tune.js';
import { SAMPLE_RATE } from '../../src/runtime/audio/voice.js';
import * as stock from '../../src/runtime/audio/stock.js';
import { completeEvents } from '../../src/engine/events.js';
import { SKILLS } from '../../src/engine/bot.js';
import { shellLabels } from '../support/labels.js';
import { DIFFICULTIES } from '../../src/engine/rules.js';
import { BUILT_IN_GAMES } from '../support/games.js';
import { loadGame, record } from '../support/record.js';
import { advance, playBot, readProps, startRun } from '../support/runs.js';
import { finish } from '../support/work.js';

const peakOf = (samples) => samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
const rmsOf = (samples) => Math.sqrt(samples.reduce((sum, s) => sum + s * s, 0) / samples.length);
const barsOf = ({ notes }) => notes.split('|').map((bar) => bar.trim().split(/\s+/).length);

describe.each(BUILT_IN_GAMES)('$id', ({ id }) => {
  test.each(DIFFICULTIES)('goes on the same from a copy of its state at %s', async (difficulty) => {
    const props = { seed: 'replay', difficulty };
    const { recording, ending, score } = await record(id, props, 1500);
    const replay = startRun(await loadGame(id), props);
    for (const actions of recording.script) {
      for (const action of actions) replay.send(action);
      replay.step();
      // State is plain JSON, so a round trip must change nothing.
      replay.state = JSON.parse(JSON.stringify(replay.state));
    }
    expect(score).toBeGreaterThan(0);
    expect(JSON.stringify([replay.state, replay.random.state])).toBe(ending);
  });

  test('has a sound for what it cues, and a label for what it shows', async () => {
    const game = await loadGame(id);
    const [{ createBot }, { soundtrack }] = await Promise.all([game.loadBot(), game.loadSounds()]);
    const { display } = readProps(game, {});
    const run = startRun(game);
    const cued = new Set();
    const shown = new Set();
    playBot(run, createBot, {
      skill: SKILLS.newcomer,
      maxSteps: 4000,
      until(events) {
        for (const event of events) cued.add([soundtrack.cue(event, run.state)].flat()[0]);
        const { ending, figures } = game.summary(run.state, display);
        shown.add(ending);
        for (const figure of [...figures, ...game.hud(run.state, display)]) {
          shown.add(figure.label).add(figure.format ?? 'score');
        }
      },
    });
    cued.delete(undefined);
    expect(cued.size).toBeGreaterThan(1);
    expect(Object.keys(soundtrack.effects)).toEqual(expect.arrayContaining([...cued]));
    expect(Object.keys({ ...shellLabels, ...game.labels })).toEqual(
      expect.arrayContaining([...shown]),
    );
  });

  test('has at most eight colours, and labels of its own', async () => {
    const game = await loadGame(id);
    expect(Object.keys(game.palette).length).toBeLessThanOrEqual(8);
    for (const colour of Object.values(game.palette)) expect(colour).toMatch(/^#[\da-f]{6}$/);
    expect(Object.keys(game.labels).filter((key) => key in shellLabels)).toEqual([]);
  });

  test('takes any declared action at any time, and keeps its state plain and finite', async () => {
    const game = await loadGame(id);
    const anyAction = fc.oneof(
      ...Object.entries(game.rules.actions).map(([type, fields]) => {
        const values = Object.entries(fields).map(([name, { count, at }]) => [
          name,
          fc.nat(count - 1).map(at),
        ]);
        return fc.record({ type: fc.constant(type), ...Object.fromEntries(values) });
      }),
    );
    const script = fc.array(fc.array(anyAction, { maxLength: 3 }), {
      minLength: 30,
      maxLength: 60,
    });
    fc.assert(
      fc.property(fc.nat(), script, (seed, steps) => {
        const run = startRun(game, { seed });
        for (const actions of steps) {
          for (const action of actions) run.send(action);
          advance(run, 4);
        }
        JSON.stringify(run.state, (key, value) => {
          if (typeof value === 'number' && !Number.isFinite(value)) expect.fail(`${key}: ${value}`);
          return value;
        });
        expect(run.status.score).toBeGreaterThanOrEqual(0);
      }),
      { numRuns: 15 },
    );
  });

  // The package leaves `completeEvents` out of our own games' bundles.
  test('emits every change of score, level and lives in full', async () => {
    const game = await loadGame(id);
    const run = startRun(game);
    let before = run.status;
    const types = new Set();
    playBot(run, (await game.loadBot()).createBot, {
      skill: SKILLS.newcomer,
      maxSteps: 4000,
      until(events) {
        const completed = completeEvents(events, before, run.status);
        if (completed.length > 0) expect(events).toEqual(completed);
        for (const { type } of events) types.add(type);
        before = run.status;
      },
    });
    expect(types).toContain('score');
  });
});

const SOUNDTRACKS = [
  ...BUILT_IN_GAMES.map(({ id }) => ({
    id,
    load: async () => (await (await loadGame(id)).loadSounds()).soundtrack,
  })),
  { id: 'the stock sounds', load: async () => ({ music: stock.theme, effects: stock.effects }) },
];

describe.each(SOUNDTRACKS)('$id', ({ load }) => {
  test('has sixteen even bars of music that loop without a click, at the common loudness', async () => {
    const { music } = await load();
    const bars = music.tracks.map(barsOf);
    const [barSteps] = bars[0];
    expect(new Set(bars.flat())).toEqual(new Set([barSteps]));
    expect(stepsIn(music) / barSteps).toBeGreaterThanOrEqual(16);
    for (const track of bars) expect((stepsIn(music) / barSteps) % track.length).toBe(0);
    expect(music.tracks.some(({ instrument }) => instrument.drumNote)).toBe(true);

    const samples = finish(renderMusic(music, true));
    expect(peakOf(samples)).toBeLessThanOrEqual(MUSIC_PEAK);
    expect(Math.abs(20 * Math.log10(rmsOf(samples) / MUSIC_RMS))).toBeLessThan(0.5);
    const steps = samples.slice(1).map((sample, index) => sample - samples[index]);
    expect(Math.abs(samples[0] - samples.at(-1))).toBeLessThan(3 * rmsOf(steps));
  });

  test('has short effects that start and end in silence', async () => {
    const { effects } = await load();
    for (const [name, tune] of Object.entries(effects)) {
      const samples = finish(renderEffect(tune));
      expect(samples.length / SAMPLE_RATE, name).toBeLessThanOrEqual(1.5);
      expect(peakOf(samples), name).toBeGreaterThan(EFFECT_PEAK / 10);
      expect(peakOf(samples), name).toBeLessThan(EFFECT_PEAK + 1e-6);
      expect(peakOf([samples[0], samples.at(-1)]), name).toBeLessThan(0.01);
    }
  });
});
