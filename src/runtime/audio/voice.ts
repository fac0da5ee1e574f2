import { Random } from '../../engine/random.js';
import type { Instrument } from './tune.js';

export const SAMPLE_RATE = 24_000;
const VIBRATO_HZ = 5.5;
/** Pitch, level and filter are worked out once in this many samples. */
const CONTROL_BLOCK = 16;

/** Rounds off a wave's jump over one sample, which removes most of its aliasing. */
function softenJump(phase: number, increment: number): number {
  if (phase < increment) return -((phase / increment - 1) ** 2);
  return phase > 1 - increment ? ((phase - 1) / increment + 1) ** 2 : 0;
}

function saw(phase: number, increment: number): number {
  return 2 * phase - 1 - softenJump(phase, increment);
}

function oscillate(wave: Instrument['wave'], phase: number, increment: number): number {
  if (wave === 'sine') return Math.sin(phase * 2 * Math.PI);
  if (wave === 'triangle') return 4 * Math.abs(phase - 0.5) - 1;
  if (wave === 'saw') return saw(phase, increment);
  return saw(phase, increment) - saw((phase + (wave === 'square' ? 0.5 : 0.25)) % 1, increment);
}

/** One note, release included. It starts and ends at silence, so it cannot click. */
export function renderNote(instrument: Instrument, hertz: number, seconds: number): Float32Array {
  const { wave, gain, attack = 0.004, decay, sustain = 0, release = 0.04 } = instrument;
  const { bend = 0, bendSeconds = 0.08, vibrato = 0, brightness } = instrument;
  const samples = new Float32Array(Math.ceil((seconds + release) * SAMPLE_RATE));
  const random = new Random('noise');
  let [phase, noise, filtered, level, slope, increment, openness] = [0, 0, 0, 0, 0, 0, 1];

  for (let index = 0; index < samples.length; index++) {
    if (index % CONTROL_BLOCK === 0) {
      const time = (index + CONTROL_BLOCK) / SAMPLE_RATE;
      const envelope =
        Math.min(1, time / attack) *
        (sustain + (1 - sustain) * Math.exp(-Math.max(0, time - attack) / decay)) *
        Math.min(1, Math.max(0, 1 - (time - seconds) / release)) ** 2;
      const wobble = vibrato * Math.min(1, time * 4) * Math.sin(time * VIBRATO_HZ * 2 * Math.PI);
      const semitones = bend * Math.exp(-time / bendSeconds) + wobble;
      slope = (envelope - level) / CONTROL_BLOCK;
      increment = Math.min((hertz * 2 ** (semitones / 12)) / SAMPLE_RATE, 0.99);
      if (brightness) {
        openness = 1 - Math.exp((-2 * Math.PI * brightness * (0.2 + 0.8 * envelope)) / SAMPLE_RATE);
      }
    }
    phase += increment;
    if (phase >= 1) {
      phase -= 1;
      noise = random.between(-1, 1);
    }
    filtered +=
      openness * ((wave === 'noise' ? noise : oscillate(wave, phase, increment)) - filtered);
    level += slope;
    samples[index] = filtered * level * gain;
  }
  return samples;
}
