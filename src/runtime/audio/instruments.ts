import type { Instrument, Tune } from './tune.js';

export const kick: Instrument = {
  wave: 'sine',
  gain: 0.9,
  decay: 0.07,
  bend: 24,
  bendSeconds: 0.02,
  drumNote: 'A1',
};
export const snare: Instrument = { wave: 'noise', gain: 0.35, decay: 0.05, drumNote: 'C8' };
export const hat: Instrument = { wave: 'noise', gain: 0.12, decay: 0.015, drumNote: 'B9' };
export const bass: Instrument = { wave: 'triangle', gain: 0.7, decay: 0.25, sustain: 0.5 };
export const bell: Instrument = { wave: 'sine', gain: 0.5, decay: 0.25, release: 0.3 };
export const blip: Instrument = { wave: 'square', gain: 0.4, decay: 0.1, brightness: 4000 };
export const whoosh: Instrument = { wave: 'noise', gain: 0.5, attack: 0.03, decay: 0.05 };

/** A sound effect, from one or more lines of notes played together. */
export function effect(
  stepSeconds: number,
  level: number,
  ...lines: [instrument: Instrument, notes: string][]
): Tune {
  const lengths = lines.map(([, notes]) => notes.split(' ').length);
  const tracks = lines.map(([instrument, notes], index) => ({
    instrument,
    // Rests keep a shorter line from repeating.
    notes: notes + ' .'.repeat(Math.max(...lengths) - (lengths[index] ?? 0)),
  }));
  return { stepSeconds, level, tracks };
}
