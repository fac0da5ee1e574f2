import { notesOf, stepsIn, type Tune } from './tune.js';
import { renderNote, SAMPLE_RATE } from './voice.js';

/** Long work yields often, so that its caller can spread it between frames. */
export type Work<Result> = Generator<void, Result>;

/** All music is brought to one loudness. The peaks leave room for music and three effects at once. */
export const MUSIC_RMS = 0.075;
export const MUSIC_PEAK = 0.31;
export const EFFECT_PEAK = 0.22;
export const MAX_VOICES = 3;

const ECHO_REPEATS = 3;
const BLOCK = 16_384;

/** Visits `length` samples a block at a time. */
export function* inBlocks(length: number, visit: (from: number, to: number) => void): Work<void> {
  for (let from = 0; from < length; from += BLOCK) {
    visit(from, Math.min(from + BLOCK, length));
    yield;
  }
}

/** In a loop, whatever rings past the end is heard at the start, so the join is seamless. */
function addInto(mix: Float32Array, start: number, samples: Float32Array, gain: number): void {
  let at = start % mix.length;
  for (let index = 0; index < samples.length; index++) {
    mix[at] = (mix[at] as number) + (samples[index] as number) * gain;
    if (++at === mix.length) at = 0;
  }
}

function* mixDown(tune: Tune, loops: boolean): Work<Float32Array> {
  const { stepSeconds, tracks, echo } = tune;
  const steps = stepsIn(tune);
  const toSamples = (stepCount: number): number =>
    Math.round(stepCount * stepSeconds * SAMPLE_RATE);
  const ringSeconds = Math.max(...tracks.map(({ instrument }) => instrument.release ?? 0)) + 0.05;
  const tailSteps = ringSeconds / stepSeconds + (echo ? echo.steps * ECHO_REPEATS : 0);
  const mix = new Float32Array(toSamples(loops ? steps : steps + tailSteps));

  for (const track of tracks) {
    const rendered = new Map<string, Float32Array>();
    for (const { start, length, hertz } of notesOf(track, steps)) {
      const key = `${hertz} ${length}`;
      const samples =
        rendered.get(key) ?? renderNote(track.instrument, hertz, length * stepSeconds);
      rendered.set(key, samples);
      addInto(mix, toSamples(start), samples, 1);
      // Bass and drums stay dry, or the echo would muddy the beat.
      const echoes = echo && !track.instrument.drumNote && hertz > 200 ? ECHO_REPEATS : 0;
      for (let repeat = 1; echo && repeat <= echoes; repeat++) {
        addInto(mix, toSamples(start + echo.steps * repeat), samples, echo.level ** repeat);
      }
      yield;
    }
  }
  return mix;
}

function* measure(samples: Float32Array): Work<{ peak: number; rms: number }> {
  let [peak, energy] = [0, 0];
  yield* inBlocks(samples.length, (from, to) => {
    for (let index = from; index < to; index++) {
      const sample = samples[index] as number;
      peak = Math.max(peak, Math.abs(sample));
      energy += sample * sample;
    }
  });
  return { peak, rms: Math.sqrt(energy / samples.length) };
}

export function* renderMusic(tune: Tune, loops: boolean): Work<Float32Array> {
  const samples = yield* mixDown(tune, loops);
  const gain = MUSIC_RMS / MUSIC_PEAK / (yield* measure(samples)).rms;
  yield* inBlocks(samples.length, (from, to) => {
    for (let index = from; index < to; index++) {
      // A soft limiter: nearly straight for quiet samples, and never past the peak.
      const driven = (samples[index] as number) * gain;
      samples[index] = (MUSIC_PEAK * driven) / Math.sqrt(Math.sqrt(1 + driven ** 4));
    }
  });
  return samples;
}

export function* renderEffect(tune: Tune): Work<Float32Array> {
  const samples = yield* mixDown(tune, false);
  const gain = (EFFECT_PEAK * (tune.level ?? 1)) / (yield* measure(samples)).peak;
  return samples.map((sample) => sample * gain);
}
