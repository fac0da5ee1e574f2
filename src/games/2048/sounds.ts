import { bass, bell, blip, effect, hat, kick, whoosh } from '../../runtime/audio/instruments.js';
import type { Instrument, Soundtrack, Tune } from '../../runtime/audio/tune.js';
import type { Types } from './types.js';
import { newBestCell } from './view/bestTile.js';

const marimba: Instrument = { wave: 'sine', gain: 0.6, decay: 0.3, release: 0.35 };
const pad: Instrument = {
  wave: 'triangle',
  gain: 0.11,
  attack: 0.35,
  decay: 1.5,
  sustain: 0.6,
  release: 0.5,
  vibrato: 0.05,
};
const brush: Instrument = { wave: 'noise', gain: 0.07, attack: 0.01, decay: 0.07, drumNote: 'A8' };
const thud: Instrument = { wave: 'sine', gain: 1, decay: 0.05, bend: 7 };

const CHORDS = {
  F: ['A3+C4+E4', 'F2', 'C3'],
  Am: ['G3+C4+E4', 'A2', 'E3'],
  Bb: ['A3+D4+F4', 'Bb2', 'F2'],
  C: ['G3+C4+D4', 'C3', 'G2'],
  Dm: ['A3+C4+F4', 'D3', 'A2'],
  Gm: ['Bb3+D4+F4', 'G2', 'D3'],
} as const;

const CHANGES = 'F Am Bb C F Dm Gm C Bb C Am Dm Gm Am Bb C'
  .split(' ')
  .map((name) => CHORDS[name as keyof typeof CHORDS]);

/** Sixteen unhurried bars in F, in quavers. */
const music: Tune = {
  stepSeconds: 0.32,
  echo: { steps: 3, level: 0.25 },
  tracks: [
    {
      instrument: marimba,
      notes: `
        A4 -  C5 -  .  G5 F5 -  | E5 -  -  C5 .  .  A4 C5 | D5 -  F5 -  .  A5 G5 F5 | G5 -  -  -  .  .  .  . |
        A5 -  G5 F5 .  C5 -  A4 | F5 -  E5 D5 .  A4 -  C5 | D5 -  Bb4 - .  F5 -  D5 | C5 -  -  -  .  .  G4 A4 |
        Bb4 D5 F5 A5 -  -  G5 F5 | G5 -  E5 -  C5 -  .  .  | A4 C5 E5 G5 -  -  F5 E5 | F5 -  D5 -  A4 -  .  . |
        .  Bb4 D5 F5 G5 -  F5 D5 | .  C5 E5 G5 A5 -  C6 -  | A5 -  F5 -  D5 -  F5 -  | G5 -  -  D5 C5 -  .  .`,
    },
    { instrument: pad, notes: CHANGES.map(([chord]) => `${chord} - - - - - - .`).join(' | ') },
    {
      instrument: { ...bass, gain: 0.42 },
      notes: CHANGES.map(([, root, fifth]) => `${root} - - ${root} . . ${fifth} -`).join(' | '),
    },
    { instrument: { ...kick, gain: 0.35 }, notes: 'x . . x . . . .' },
    { instrument: brush, notes: '. . x . . . x .' },
    { instrument: { ...hat, gain: 0.04 }, notes: '. x . x . x . x' },
  ],
};

/** Semitones above F for each doubling from 4: the pentatonic scale, so merges suit the music. */
const MERGE_PITCHES = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24];

export const soundtrack: Soundtrack<Types> = {
  music,
  effects: {
    slide: effect(0.05, 0.3, [{ ...whoosh, brightness: 1800 }, 'C8 -']),
    merge: effect(0.05, 0.9, [bell, 'F4 -'], [{ ...bell, gain: 0.2, decay: 0.08 }, '. C5']),
    bestTile: effect(0.06, 0.9, [bell, 'F5 A5 C6 F6+C6 - -'], [marimba, 'F4 - C5 -']),
    blocked: effect(0.08, 0.5, [thud, 'F2']),
    undone: effect(0.05, 0.5, [{ ...blip, brightness: 1500 }, 'C5 A4 F4']),
    hinted: effect(0.07, 0.6, [bell, 'C6 G6']),
    win: effect(
      0.09,
      1,
      [marimba, 'F4 A4 C5 F5 A5 C6+F5 - - - -'],
      [pad, '. . F4+A4+C5 - - - - -'],
    ),
    locked: effect(0.16, 0.9, [marimba, 'C5 A4 G4 D4+F4 - -']),
  },
  cheer: 'bestTile',

  cue(event, state) {
    if (event.type !== 'moved') return event.type in soundtrack.effects ? event.type : undefined;
    if (event.merged.length === 0) return 'slide';
    if (newBestCell(event, state) !== undefined) return 'bestTile';
    const largest = Math.max(...event.merged.map((cell) => state.cells[cell] ?? 0));
    return ['merge', MERGE_PITCHES[Math.log2(largest) - 2] ?? 26];
  },
};
