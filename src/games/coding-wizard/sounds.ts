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
import { isUpgrade } from './upgrades.js';

const lead: Instrument = {
  wave: 'square',
  gain: 0.3,
  decay: 0.3,
  sustain: 0.6,
  release: 0.06,
  vibrato: 0.12,
  brightness: 3600,
};
const harp: Instrument = { wave: 'pulse', gain: 0.12, decay: 0.09, brightness: 3000 };
const zap: Instrument = { ...blip, wave: 'saw', decay: 0.06, bend: 14, bendSeconds: 0.05 };
const crunch: Instrument = { wave: 'noise', gain: 0.7, decay: 0.07 };
const growl: Instrument = { wave: 'saw', gain: 0.6, decay: 0.4, vibrato: 0.7, brightness: 900 };

/** Root and fifth for the bass, then three notes for the harp. */
const CHORDS = {
  Dm: ['D2', 'A2', 'D4', 'F4', 'A4'],
  C: ['C2', 'G2', 'C4', 'E4', 'G4'],
  Bb: ['Bb1', 'F2', 'Bb3', 'D4', 'F4'],
  F: ['F2', 'C3', 'C4', 'F4', 'A4'],
  G: ['G2', 'D3', 'B3', 'D4', 'G4'],
  Gm: ['G2', 'D3', 'Bb3', 'D4', 'G4'],
  A: ['A1', 'E2', 'C#4', 'E4', 'A4'],
} as const;

const CHANGES = 'Dm C Bb A Dm C G A Dm F Gm A Bb C Dm Dm F C Gm Dm Bb F Gm A'
  .split(' ')
  .map((name) => CHORDS[name as keyof typeof CHORDS]);

/** A gallop in D minor, in quavers: a call, an answer that climbs, and a broad theme in F. */
const music: Tune = {
  stepSeconds: 0.19,
  echo: { steps: 3, level: 0.16 },
  tracks: [
    {
      instrument: lead,
      notes: `
        D5 -  -  A4 D5 E5 F5 A5 | G5 -  -  E5 C5 -  E5 G5 | F5 -  -  D5 Bb4 - D5 F5 | E5 -  -  -  A4 -  .  .  |
        D5 -  -  A4 D5 E5 F5 A5 | C6 -  -  G5 E5 -  G5 C6 | B5 -  -  G5 D5 -  G5 B5 | A5 -  -  -  -  -  .  .  |
        D5 -  -  A4 D5 E5 F5 G5 | A5 -  -  F5 C6 -  A5 -  | Bb5 - A5 G5 D5 -  G5 Bb5 | A5 -  -  E5 C#5 - E5 - |
        F5 -  D5 F5 Bb5 - A5 -  | G5 -  E5 G5 C6 -  E6 -  | D6 -  -  -  -  -  A5 F5 | D5 -  -  .  .  C5 D5 E5 |
        F5 -  -  -  C5 -  F5 G5 | E5 -  -  -  G5 -  -  -  | Bb5 - -  -  A5 -  G5 -  | A5 -  -  -  F5 -  D5 -  |
        D5 -  F5 -  Bb5 - D6 -  | C6 -  -  -  A5 -  F5 -  | G5 -  Bb5 - D6 -  Bb5 G5 | A5 -  E5 -  C#5 - A4 . `,
    },
    {
      instrument: harp,
      notes: CHANGES.map(([, , low, mid, top]) => `${low} ${mid} ${top} ${mid} `.repeat(2)).join(
        '|',
      ),
    },
    {
      instrument: bass,
      notes: CHANGES.map(
        ([root, fifth]) => `${root} - ${root} ${fifth} ${root} - ${fifth} ${root}`,
      ).join(' | '),
    },
    { instrument: { ...kick, gain: 0.6 }, notes: 'x . . x x . . .' },
    {
      instrument: { ...snare, gain: 0.22 },
      notes: `${'. . x . . . x . | '.repeat(3)} . . x . . x x x`,
    },
    { instrument: { ...hat, gain: 0.07 }, notes: 'x x . x x x . x' },
  ],
};

/** Semitones above D in the minor pentatonic scale, which footsteps wander over. */
const STEP_PITCHES = [0, 3, 5, 7, 10, 7, 5, 3];

export const soundtrack: Soundtrack<Types> = {
  music,
  effects: {
    trod: effect(0.03, 0.14, [{ ...bell, decay: 0.03, release: 0.03 }, 'D5']),
    fireball: effect(0.05, 0.4, [zap, 'A4 -'], [whoosh, 'C8 -']),
    special: effect(
      0.035,
      0.8,
      [zap, 'D4 F4 A4 D5 F5 A5 D6'],
      [{ ...whoosh, decay: 0.2 }, 'A7 - - - - - -'],
    ),
    fizzled: effect(0.05, 0.3, [{ ...blip, brightness: 900 }, 'E3 C3']),
    wounded: effect(0.04, 0.5, [{ ...blip, decay: 0.03 }, 'A5+D#6'], [crunch, 'C9']),
    destroyed: effect(0.04, 0.6, [crunch, 'C7 C6'], [blip, '. A5 D6']),
    despawned: effect(0.05, 0.35, [whoosh, 'C7 -']),
    bossDestroyed: effect(
      0.1,
      1,
      [{ ...crunch, decay: 0.15 }, 'C6 G5 C5 G4 - -'],
      [lead, '. . . D5 F#5 A5 D6 - -'],
    ),
    bossArrived: effect(0.2, 1, [growl, 'D2 - Eb2 - D2 -'], [kick, 'x . x . x']),
    hatched: effect(0.04, 0.5, [{ ...zap, bend: -9 }, 'G3 Bb3 G3 C#4']),
    lifeLost: effect(0.07, 1, [zap, 'A4 F4 C#4 A3'], [crunch, 'C5 -']),
    defeated: effect(0.16, 1, [lead, 'A4 G4 F4 E4 D4 - -'], [bass, 'D3 - Bb2 A2 D2 - -']),
    levelUp: effect(0.08, 0.9, [lead, 'A4 D5 F#5 A5 . F#5 A5 - -'], [bass, 'D3 - - - . A2 D3 - -']),
    mana: effect(0.04, 0.6, [{ ...bell, bend: -7 }, 'D5 A5 D6']),
    heart: effect(0.07, 0.8, [bell, 'F5 A5 C6 F6 -'], [harp, 'F4 A4 C5 F5']),
    coffee: effect(0.03, 0.6, [blip, 'D5 E5 F5 G5 A5 C6 D6']),
    scroll: effect(0.06, 0.6, [whoosh, 'C9'], [bell, '. G5+D6 A5+E6']),
    lightning: effect(0.04, 1, [crunch, 'C9 C7 C9 C6 C8 C5 - -'], [zap, 'D6 A5 D6 F5']),
    freeze: effect(
      0.06,
      0.8,
      [bell, 'A6 E6 F6 C6 D6 A5'],
      [{ ...whoosh, gain: 0.15, decay: 0.3 }, 'B9 - - - - -'],
    ),
    shield: effect(0.1, 0.8, [
      { ...lead, attack: 0.1, bend: -12, bendSeconds: 0.1 },
      'D4+A4+D5 - - -',
    ]),
    offered: effect(0.07, 0.6, [{ ...bell, vibrato: 0.3 }, '. . . . . . . . . A6 F6 D6 -']),
    upgraded: effect(0.07, 0.9, [lead, 'D5 F5 A5 D6 - C6 D6 - -'], [harp, 'D4 A4 D5 F5 A5']),
    pecked: effect(0.06, 0.6, [{ ...lead, bend: -5, bendSeconds: 0.04, vibrato: 1 }, 'E6 C6']),
    mapReady: effect(0.06, 0.3, [harp, 'A4 E5']),
    mapChanged: effect(0.06, 0.6, [{ ...whoosh, attack: 0.12 }, 'C8 - - -'], [harp, 'D4 A4 E5 A5']),
  },
  cheer: 'levelUp',

  cue(event, { stats }) {
    if (event.type === 'trod')
      return ['trod', STEP_PITCHES[stats.tiles % STEP_PITCHES.length] ?? 0];
    if (event.type === 'lifeLost' && event.lives === 0) return 'defeated';
    if (event.type === 'destroyed' && event.kind === 'boss') return 'bossDestroyed';
    if (event.type === 'mapRefused') return 'fizzled';
    if (event.type === 'collected') {
      if (isUpgrade(event.kind)) return 'upgraded';
      return ['mana', 'heart', 'coffee'].includes(event.kind) ? event.kind : 'scroll';
    }
    return event.type in soundtrack.effects ? event.type : undefined;
  },
};
