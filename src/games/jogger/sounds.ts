import {
  bass,
  bell,
  blip,
  effect,
  hat,
  kick,
  snare,
  whoosh,
} from '../../runtime/audio/instruments.js';
import type { Instrument, Soundtrack, Tune } from '../../runtime/audio/tune.js';
import type { Types } from './types.js';

/** A saw that scoops up to its note and brightens as it swells. */
const trumpet: Instrument = {
  wave: 'saw',
  gain: 0.42,
  attack: 0.025,
  decay: 0.25,
  sustain: 0.7,
  release: 0.07,
  bend: -0.7,
  bendSeconds: 0.025,
  vibrato: 0.14,
  brightness: 3400,
};
const horns: Instrument = { ...trumpet, gain: 0.14, sustain: 0.5, vibrato: 0, brightness: 1700 };
const cymbal: Instrument = { ...hat, gain: 0.13, decay: 0.35, release: 0.5 };
const klaxon: Instrument = { wave: 'pulse', gain: 0.4, decay: 1, sustain: 1, brightness: 2200 };
const thud: Instrument = { wave: 'sine', gain: 1, decay: 0.06, bend: 9 };
const smash: Instrument = { wave: 'noise', gain: 0.7, decay: 0.12 };

const CHORDS = {
  Bb: ['Bb3+D4+F4', 'Bb2', 'F2'],
  Ab: ['Ab3+C4+Eb4', 'Ab2', 'Eb2'],
  Eb: ['Bb3+Eb4+G4', 'Eb2', 'Bb2'],
  F: ['A3+C4+F4', 'F2', 'C3'],
  Gm: ['Bb3+D4+G4', 'G2', 'D3'],
  Dm: ['A3+D4+F4', 'D2', 'A2'],
  Cm: ['C4+Eb4+G4', 'C3', 'G2'],
  Gb: ['Bb3+Db4+Gb4', 'Gb2', 'Db3'],
} as const;

function changes(names: string): (typeof CHORDS)[keyof typeof CHORDS][] {
  return names.split(' ').map((name) => CHORDS[name as keyof typeof CHORDS]);
}

const FANFARE = changes('Bb Ab Eb F Bb Ab Eb Bb');
const CLIMB = changes('Gm Eb Bb Dm Cm Dm Eb F');
const SUMMIT = changes('Bb Ab Eb Gm Eb F Gb Ab');

const bars = (...parts: string[][]): string => parts.flat().join(' | ');
const stabs = ([chord]: readonly string[]): string => `${chord} . . ${chord} . . ${chord} .`;
const held = ([chord]: readonly string[]): string => `${chord} - - - - - - .`;
const BACKBEAT = '. . x . . . x .';

/**
 * Twenty-four bars in B flat at a running pace, in quavers: a fanfare, a climb that starts in the
 * minor, and the fanfare again, which goes over the top and drops back to the start.
 */
const music: Tune = {
  stepSeconds: 0.19,
  echo: { steps: 2, level: 0.12 },
  tracks: [
    {
      instrument: trumpet,
      notes: `
        F4  -  Bb4 D5 -  Bb4 F5 -  | Eb5 -  -  C5 -  -  Ab4 .   | G4  -  Bb4 Eb5 - Bb4 G5 - | F5  -  -  -  -  . C5  C5 |
        D5  -  F5 Bb5 -  F5  D5 -  | Eb5 -  -  Ab5 - -  Eb5 .   | G5  -  F5 Eb5 -  G4  C5 - | Bb4 -  -  -  -  . .   .  |
        G4  -  -  -   -  A4 Bb4 D5 | Eb5 -  -  -  Bb4 - -   .   | F4  -  -  -   -  G4 Bb4 C5 | D5 -  -  -  A4 - -   .  |
        C5  C5 .  C5  Eb5 - C5  .  | D5  D5 .  D5 F5 -  D5  .   | Eb5 Eb5 . Eb5 G5 -  Eb5 . | F5  -  G5 -  A5 - -   .  |
        Bb5 -  F5 D5  -  F5 Bb5 -  | Ab5 -  -  Eb5 - -  C5  .   | Bb4 -  Eb5 G5 -  Eb5 Bb5 - | G5 -  -  -  -  . D5  D5 |
        Eb5 -  G5 Bb5 -  -  G5  -  | A5  -  F5 C6 -  -  A5  -   | Bb5 -  -  Bb5 Bb5 - Gb5 - | Ab5 -  -  Ab5 C6 - -  .`,
    },
    { instrument: horns, notes: bars(FANFARE.map(stabs), CLIMB.map(held), SUMMIT.map(stabs)) },
    {
      instrument: { ...bass, gain: 0.55, decay: 0.12 },
      notes: bars(
        [...FANFARE, ...CLIMB, ...SUMMIT].map(
          ([, root, fifth]) => `${root} . ${root} ${root} ${fifth} . ${root} ${fifth}`,
        ),
      ),
    },
    { instrument: { ...kick, gain: 0.65 }, notes: 'x . . x x . . .' },
    { instrument: snare, notes: bars([BACKBEAT, BACKBEAT, BACKBEAT, '. . x . x x x x']) },
    { instrument: { ...hat, gain: 0.08 }, notes: 'x x x x x x x x' },
    { instrument: cymbal, notes: bars(['x - - . . . . .'], Array(7).fill('. . . . . . . .')) },
  ],
};

/** Semitones above B flat. A chain of close calls climbs the major pentatonic scale. */
const CHAIN_PITCHES = [0, 2, 4, 7, 9];

export const soundtrack: Soundtrack<Types> = {
  music,
  jingle: effect(0.11, 0.8, [trumpet, 'F4 F4 F4 Bb4 - F4 Bb4 - -'], [snare, 'x x x x . x x']),
  effects: {
    cornered: effect(0.03, 0.16, [{ ...whoosh, attack: 0.005, brightness: 3500 }, 'G8']),
    stopped: effect(0.06, 0.35, [thud, 'Bb2']),
    wrapped: effect(0.09, 0.2, [{ ...klaxon, attack: 0.05, bend: -5, brightness: 500 }, 'F2 - -']),
    crashed: effect(0.07, 0.32, [smash, 'C6'], [klaxon, '. F4+A4 . F4+A4 -']),
    sweeperCalled: effect(0.13, 0.55, [klaxon, 'Eb5 Bb4 Eb5 Bb4']),
    passed: effect(0.05, 0.6, [{ ...whoosh, bend: 10 }, 'C8 - -'], [blip, '. Bb4 F5']),
    appeared: effect(0.05, 0.22, [bell, 'F6']),
    water: effect(0.05, 0.6, [{ ...bell, bend: -7, bendSeconds: 0.03 }, 'F5 Bb5']),
    banana: effect(0.05, 0.6, [blip, 'Bb4 D5 F5']),
    medal: effect(0.06, 0.7, [bell, 'Bb5 D6 F6 Bb6']),
    shoes: effect(0.035, 0.7, [blip, 'F4 G4 Bb4 C5 D5 F5 G5 Bb5'], [whoosh, 'C9 - - -']),
    shield: effect(0.09, 0.7, [{ ...bell, vibrato: 0.4 }, 'Bb4+F5 - D5+Bb5 - -']),
    shielded: effect(0.06, 0.9, [smash, 'C9 -'], [bell, 'Bb6 F6 D6 Bb5']),
    powerEnded: effect(0.07, 0.4, [blip, 'F5 D5 Bb4']),
    finished: effect(
      0.09,
      1,
      [trumpet, 'F5 F5 F5 Bb5 - - F5 Bb5 - -'],
      [horns, '. . . Bb3+D4+F4 - - . Bb3+F4+D5 - -'],
      [cymbal, '. . . x - -'],
    ),
    lifeLost: effect(
      0.12,
      1,
      [smash, 'C6 -'],
      [thud, 'F2'],
      [{ ...trumpet, vibrato: 0.5, brightness: 1500 }, '. . F4 - E4 - Eb4 - - -'],
    ),
  },
  cheer: 'finished',

  cue(event, { chain }) {
    if (event.type === 'passed') return ['passed', CHAIN_PITCHES[chain - 1] ?? 0];
    if (event.type === 'collected') return event.kind;
    return event.type in soundtrack.effects ? event.type : undefined;
  },
};
