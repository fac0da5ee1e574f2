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
import { ROWS } from './tuning.js';
import type { Types } from './types.js';

const whistle: Instrument = {
  wave: 'pulse',
  gain: 0.36,
  decay: 0.16,
  sustain: 0.35,
  release: 0.06,
  vibrato: 0.1,
  brightness: 3600,
};
const banjo: Instrument = { wave: 'saw', gain: 0.11, decay: 0.07, brightness: 2400 };
const tuba: Instrument = { ...bass, gain: 0.6, decay: 0.14, bend: -2, bendSeconds: 0.02 };
const boing: Instrument = { wave: 'triangle', gain: 1, decay: 0.06, bend: -10, bendSeconds: 0.03 };
const drip: Instrument = { wave: 'sine', gain: 0.8, decay: 0.04, bend: -12, bendSeconds: 0.02 };
const thud: Instrument = { wave: 'sine', gain: 1, decay: 0.07, bend: 9 };
const horn: Instrument = { wave: 'saw', gain: 0.3, decay: 0.3, sustain: 0.8, brightness: 1800 };
const splash: Instrument = { ...whoosh, attack: 0.01, decay: 0.2, brightness: 3200 };
const slide: Instrument = { ...blip, decay: 0.25, bend: 14, bendSeconds: 0.16, brightness: 2000 };

const CHORDS = {
  G: ['G3+B3+D4', 'G2', 'D3'],
  C: ['G3+C4+E4', 'C3', 'G2'],
  D: ['F#3+A3+C4', 'D3', 'A2'],
  A: ['G3+A3+C#4', 'A2', 'E3'],
  Em: ['G3+B3+E4', 'E2', 'B2'],
  Bm: ['F#3+B3+D4', 'B2', 'F#2'],
  Am: ['A3+C4+E4', 'A2', 'E2'],
} as const;

const CHANGES = 'G G C G G Em A D  G G C Am G D G G  Em Bm C G Am Em A D'
  .split(/ +/)
  .map((name) => CHORDS[name as keyof typeof CHORDS]);

/** Three quavers to a beat, which is what makes it skip. */
const STEP_SECONDS = 0.165;

/** A jig in G: a leaping call, its answer, and then eight smoother bars for the river, in E minor. */
const music: Tune = {
  stepSeconds: STEP_SECONDS,
  tracks: [
    {
      instrument: whistle,
      notes: `
        G4 . D5 B4 . G5  | F#5 G5 D5 B4 - . | C5 . G5 E5 . C6   | B5 A5 G5 D5 - .  |
        G4 . D5 B4 . G5  | E5 F#5 G5 B5 - G5 | A5 . E5 C#5 D5 E5 | F#5 - D5 A4 - .  |
        G4 . D5 B4 . G5  | F#5 G5 D5 B4 - . | C5 . G5 E5 . C6   | C6 B5 A5 E5 - .  |
        D5 G5 B5 D6 . B5 | C6 . A5 F#5 E5 F#5 | G5 . D5 B4 . D5 | G4 - - . . .     |
        B4 - - E5 - G5   | F#5 - - D5 - B4  | C5 - - E5 - A5    | G5 - - D5 - .    |
        A4 - C5 E5 - A5  | G5 - F#5 E5 - B4 | C#5 . E5 A5 . G5  | F#5 E5 D5 C5 B4 A4`,
    },
    { instrument: banjo, notes: CHANGES.map(([chord]) => `. . ${chord} . . ${chord}`).join(' | ') },
    {
      instrument: tuba,
      notes: CHANGES.map(([, root, fifth]) => `${root} - . ${fifth} - .`).join(' | '),
    },
    { instrument: { ...kick, gain: 0.5 }, notes: 'x . . . . . | x . . . . x' },
    {
      instrument: { ...snare, gain: 0.16 },
      notes: '. . . x . . | . . . x . . | . . . x . . | . . . x x x',
    },
    { instrument: { ...hat, gain: 0.07 }, notes: 'x . x x . x' },
  ],
};

/** Two bars that climb to the dominant, from which the tune sets off. */
const jingle: Tune = {
  stepSeconds: STEP_SECONDS,
  tracks: [
    { instrument: whistle, notes: 'G4 B4 D5 G5 . E5 | A5 . F#5 D5 - .' },
    { instrument: tuba, notes: 'G2 - . C3 - . | D3 . . D2 E2 F#2' },
    { instrument: { ...snare, gain: 0.16 }, notes: 'x . . x . . | x . . x x x' },
  ],
};

const effects: Record<Types['sound'], Tune> = {
  hopped: effect(0.07, 0.45, [boing, 'G4']),
  boarded: effect(0.04, 0.3, [drip, 'D4']),
  blocked: effect(0.08, 0.4, [thud, 'D2']),
  bubbled: effect(0.07, 0.6, [drip, 'G5 D5 B5 E5 A5']),
  pickedUp: effect(0.06, 0.7, [boing, 'B5 D6 G6']),
  flyCame: effect(0.06, 0.25, [{ ...horn, vibrato: 1.2 }, 'A3 - B3 A3 -']),
  crocodileCame: effect(0.1, 0.45, [{ ...horn, vibrato: 0.8, brightness: 600 }, 'D2 - C2 -']),
  revved: effect(0.08, 0.6, [{ ...horn, bend: -7, bendSeconds: 0.1 }, 'G2 - . D3 - - -']),
  ticked: effect(0.04, 0.6, [{ ...blip, decay: 0.02 }, 'E6']),
  homed: effect(0.07, 0.8, [bell, 'G5 B5 D6 G6 -']),
  fly: effect(0.05, 0.6, [drip, 'G3 D4 . . . . G6 B6']),
  companion: effect(0.07, 0.6, [whistle, '. . . . . B5 A5 D6 -']),
  level: effect(
    0.1,
    1,
    [whistle, '. . . D5 G5 B5 A5 F#5 G5+B5+D6 - -'],
    [tuba, '. . . G2 - - D3 - G2 - -'],
  ),
  extraLife: effect(0.07, 0.9, [bell, 'D6 G6 D6 G6 B6 D7 -']),

  vehicle: effect(0.08, 1, [thud, 'G2'], [snare, 'x'], [horn, '. F4+A4 . F4+A4 - -']),
  water: effect(0.09, 0.9, [splash, 'C8 - - -'], [drip, 'G3 . . D5 B4 G4']),
  'sunken-turtle': effect(0.09, 0.9, [splash, 'C7 - -'], [drip, 'D5 B4 G4 E4 C4 G3']),
  'out-of-bounds': effect(0.12, 0.8, [slide, 'G3 - - -']),
  'filled-home': effect(0.09, 0.9, [thud, 'G2'], [boing, '. D4 . G3']),
  'missed-home': effect(0.09, 0.9, [thud, 'E2'], [whoosh, 'C9 C8 C9'], [slide, '. . D3 - -']),
  crocodile: effect(0.08, 1, [snare, 'x . x'], [thud, 'C2 . G1'], [drip, '. . . . C3']),
  snake: effect(0.09, 0.9, [{ ...whoosh, decay: 0.3 }, 'B9 - - -'], [slide, '. . . E4 - -']),
  time: effect(0.045, 0.9, [{ ...bell, decay: 0.05 }, 'E6 C6 E6 C6 E6 C6 E6 C6 E6 C6 E6 C6']),
};

/** Semitones above G for each row from the verge: hops climb the pentatonic scale. */
const HOP_PITCHES = [0, 0, 2, 2, 4, 4, 7, 7, 9, 9, 12, 12, 14];

export const soundtrack: Soundtrack<Types> = {
  music,
  jingle,
  effects,
  cheer: 'extraLife',

  cue(event, { frog }) {
    if (event.type === 'hopped') return ['hopped', HOP_PITCHES[ROWS.verge - frog.y] ?? 0];
    if (event.type === 'joined') return event.kind === 'racer' ? 'revved' : 'crocodileCame';
    if (event.type === 'lifeLost') return event.cause;
    const name = event.type === 'score' ? event.reason : event.type;
    return name in effects ? name : undefined;
  },
};
