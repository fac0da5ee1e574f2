import type { GameTypes, SoundOf } from '../../engine/types.js';

export interface Instrument {
  /** `pulse` is a thin square. For `noise`, the note sets how rough it is: low rumbles, high hisses. */
  wave: 'sine' | 'triangle' | 'square' | 'pulse' | 'saw' | 'noise';
  /** Relative to the other tracks of a tune. */
  gain: number;
  /** Seconds to reach full level. */
  attack?: number;
  /** Seconds to fall about two thirds of the way to `sustain`. */
  decay: number;
  /** 0 to 1. */
  sustain?: number;
  /** Seconds to die away after the note ends. */
  release?: number;
  /** The pitch starts this many semitones off, and settles at the pace of `bendSeconds`. */
  bend?: number;
  bendSeconds?: number;
  /** In semitones. */
  vibrato?: number;
  /** A low-pass filter in Hz, which opens and closes with the note's level. */
  brightness?: number;
  /** The note that `x` plays. */
  drumNote?: string;
}

/**
 * `notes` has one token a step, separated by spaces: a note (`C4`, `F#3`, `Bb5`), a chord
 * (`C4+E4+G4`), `x` for a drum hit, `-` to hold, `.` to rest. `|` marks a bar, for the reader.
 */
export interface Track {
  instrument: Instrument;
  notes: string;
}

/** A piece of music or an effect. Shorter tracks repeat to the length of the longest. */
export interface Tune {
  stepSeconds: number;
  tracks: Track[];
  /** Repeats the sound `steps` later, at `level` from 0 to 1. */
  echo?: { steps: number; level: number };
  /** 0 to 1, for an effect that should sit below the others. */
  level?: number;
}

/** An effect's name, or its name and how many semitones higher to play it. */
export type Cue = string | [effect: string, semitones: number];

/** The sounds that any game can name in its `sounds`. `theme` is music, and the rest are effects. */
export type StockSound = 'theme' | 'blip' | 'coin' | 'jump' | 'shoot' | 'hit' | 'fanfare' | 'lose';

/** A game's sound. Each part is a tune to be rendered, or the URL of an audio file. */
export interface Soundtrack<Types extends GameTypes = GameTypes> {
  music?: Tune | string;
  /** Opens each level, and leads into the music. */
  jingle?: Tune;
  /** Each at most a second and a half, since the last one rings on after the game ends. */
  effects: Record<SoundOf<Types>, Tune | string>;
  /** The effect for passing `scoreToBeat`, and for the end of a round. */
  cheer?: SoundOf<Types>;
  cue(event: Types['event'], state: Types['state']): Cue | undefined;
}

export interface Note {
  /** Both in steps. */
  start: number;
  length: number;
  hertz: number;
}

const SEMITONES_FROM_A: Record<string, number> = { C: -9, D: -7, E: -5, F: -4, G: -2, A: 0, B: 2 };

function toHertz(name: string): number {
  const [, letter = '', accidental, octave] = /^([A-G])([#b]?)(\d)$/.exec(name) ?? [];
  const natural = SEMITONES_FROM_A[letter];
  if (natural === undefined) throw new SyntaxError(`"${name}" is not a note`);
  const semitones = natural + (accidental === '#' ? 1 : accidental === 'b' ? -1 : 0);
  return 440 * 2 ** (Number(octave) - 4 + semitones / 12);
}

function tokensOf(track: Track): string[] {
  return track.notes.split(/[\s|]+/).filter(Boolean);
}

export function stepsIn(tune: Tune): number {
  return Math.max(...tune.tracks.map((track) => tokensOf(track).length));
}

export function notesOf(track: Track, steps: number): Note[] {
  const tokens = tokensOf(track);
  const notes: Note[] = [];
  let sounding: Note[] = [];
  for (let start = 0; start < steps; start++) {
    const token = tokens[start % tokens.length] ?? '.';
    if (token === '-') for (const note of sounding) note.length++;
    else {
      const names = token === 'x' ? (track.instrument.drumNote ?? token) : token;
      const chord = token === '.' ? [] : names.split('+');
      sounding = chord.map((name) => ({ start, length: 1, hertz: toHertz(name) }));
      notes.push(...sounding);
    }
  }
  return notes;
}
