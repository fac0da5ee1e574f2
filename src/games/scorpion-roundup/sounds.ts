import { bass, bell, effect, hat, kick, snare, whoosh } from '../../runtime/audio/instruments.js';
import type { Instrument, Soundtrack, Tune } from '../../runtime/audio/tune.js';
import { livesOf } from './rules.js';
import type { Types } from './types.js';

/** A plucked string that is bent up into each note. */
const twang: Instrument = {
  wave: 'saw',
  gain: 0.55,
  decay: 0.3,
  sustain: 0.15,
  release: 0.12,
  bend: -1,
  bendSeconds: 0.035,
  vibrato: 0.18,
  brightness: 2800,
};
const whistle: Instrument = {
  wave: 'sine',
  gain: 0.3,
  attack: 0.05,
  decay: 0.8,
  sustain: 0.6,
  release: 0.15,
  bend: -1.5,
  bendSeconds: 0.04,
  vibrato: 0.3,
};
const strum: Instrument = { wave: 'pulse', gain: 0.09, decay: 0.08, brightness: 2000 };
const hoof: Instrument = { wave: 'sine', gain: 0.16, decay: 0.02, bend: 5, drumNote: 'B4' };
const clap: Instrument = { wave: 'noise', gain: 0.5, decay: 0.018, brightness: 5000 };
const thump: Instrument = { ...kick, gain: 0.7, decay: 0.05, drumNote: 'E2' };

const CHORDS = {
  Em: ['G3+B3+E4', 'E2', 'B2'],
  D: ['F#3+A3+D4', 'D2', 'A2'],
  G: ['G3+B3+D4', 'G2', 'D3'],
  Am: ['A3+C4+E4', 'A2', 'E2'],
  C: ['G3+C4+E4', 'C3', 'G2'],
  B7: ['A3+B3+D#4', 'B2', 'F#2'],
} as const;

const CHANGES = 'Em Em D Em Em G Am B7 Em Em D G C B7 Em Em Am Am Em Em C G B7 B7'
  .split(' ')
  .map((name) => CHORDS[name as keyof typeof CHORDS]);

const rest = (bars: number): string => Array(bars).fill('. . . . . . . .').join(' | ');

/** A canter in E minor, in quavers: the guitar asks and answers, then a whistler takes eight bars. */
const music: Tune = {
  stepSeconds: 0.19,
  echo: { steps: 3, level: 0.28 },
  tracks: [
    {
      instrument: twang,
      notes: `
        E3 - - B3 E4 - G4 F#4 | E4 - - - B3 - - . | D4 - - A3 D4 - F#4 D4 | E4 - - - - - . . |
        E3 - - B3 E4 - G4 A4 | B4 - - - G4 - D4 - | C4 - E4 A4 - G4 E4 - | F#4 - - - B3 A3 G3 F#3 |
        E3 - - B3 E4 - G4 F#4 | E4 - - - B4 - - . | A4 - - F#4 D4 - F#4 A4 | B4 - - - G4 - - . |
        G4 - E4 C4 - E4 G4 - | F#4 - D#4 B3 - D#4 F#4 - | E4 - - - - - B3 G3 | E3 - - - - - . . |
        ${rest(3)} | . . E3 G3 B3 - G3 - | ${rest(3)} | . . B3 - A3 G3 F#3 -`,
    },
    {
      instrument: whistle,
      notes: `${rest(16)} |
        E5 - A5 - - - B5 C6 | B5 - A5 - E5 - - - | G5 - B5 - - - A5 G5 | E5 - - - - - . . |
        E5 - G5 - C6 - - B5 | B5 - - G5 D5 - G5 - | F#5 - - - A5 - G5 F#5 | D#5 - - - - - . .`,
    },
    {
      instrument: strum,
      notes: CHANGES.map(([chord]) => `. . ${chord} ${chord} . . ${chord} .`).join(' | '),
    },
    {
      instrument: { ...bass, gain: 0.45 },
      notes: CHANGES.map(([, root, fifth]) => `${root} - - . ${fifth} - - .`).join(' | '),
    },
    { instrument: { ...kick, gain: 0.4 }, notes: 'x . . . x . . .' },
    { instrument: hoof, notes: 'x . E5 x x . E5 x' },
    { instrument: { ...snare, gain: 0.1 }, notes: '. . x . . . x . | . . x . . . x x' },
    { instrument: { ...hat, gain: 0.05 }, notes: '. x . x . x . x' },
  ],
};

/** Semitones above E. A streak climbs the minor pentatonic scale, five catches at a time. */
const STREAK_PITCHES = [0, 3, 5, 7, 10];

/** Three pairs of hands, out of step with each other, and thinning out. */
const APPLAUSE = [
  'x . . x . x . . x . x . . x . . x . x . . x . . . x . . . . x',
  '. x . . x . . x . x . . x . x . . x . . x . . x . . . . x . .',
  '. . x . x . x . . x . x . . x x . . . x . . x . . . x . . . .',
];
const CLAP_NOTES = ['C8', 'G7', 'F8'];

export const soundtrack: Soundtrack<Types> = {
  music,
  effects: {
    caught: effect(0.05, 0.85, [thump, 'x'], [{ ...twang, decay: 0.1 }, 'E4 B4 - -']),
    golden: effect(0.06, 1, [thump, 'x'], [bell, 'E5 G#5 B5 E6 G#6 B6 - -']),
    goldenArrived: effect(0.05, 0.45, [bell, 'B6 E6 B6 E7']),
    swarmed: effect(
      0.045,
      0.8,
      [{ ...clap, drumNote: 'E9' }, 'x x x x x x x x . . x x x x x x x x'],
      [{ ...twang, vibrato: 0.6 }, 'E2 - - - - - - - . . F2 - - - - - - -'],
    ),
    missed: effect(0.05, 0.45, [{ ...whoosh, bend: 14, brightness: 3500 }, 'C8 - -']),
    escaped: effect(0.12, 0.9, [{ ...twang, bend: 3, bendSeconds: 0.07 }, 'Bb3 E3 - -']),
    over: effect(0.17, 1, [twang, 'B3 Bb3 A3 E2+E3+G3 - - -'], [thump, '. . . x']),
    levelUp: effect(
      0.036,
      1,
      ...APPLAUSE.map((notes, hands): [Instrument, string] => [
        { ...clap, drumNote: CLAP_NOTES[hands] },
        notes,
      ]),
      [{ ...whistle, gain: 0.16, bend: -7 }, '. . . B5 - - . E6 - - - - - -'],
    ),
  },
  cheer: 'levelUp',

  cue(event, hunt) {
    if (event.type === 'escaped' && livesOf(hunt) === 0) return 'over';
    if (event.type !== 'caught') return event.type in soundtrack.effects ? event.type : undefined;
    if (event.scorpion.isGolden) return 'golden';
    return ['caught', STREAK_PITCHES[(hunt.streak - 1) % STREAK_PITCHES.length] ?? 0];
  },
};
