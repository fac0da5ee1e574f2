import { bass, bell, blip, effect, hat, kick, snare, whoosh } from './instruments.js';
import type { Instrument, Soundtrack, StockSound, Tune } from './tune.js';

const lead: Instrument = {
  wave: 'pulse',
  gain: 0.32,
  decay: 0.22,
  sustain: 0.3,
  release: 0.08,
  vibrato: 0.12,
  brightness: 2600,
};
const crunch: Instrument = { wave: 'noise', gain: 0.6, decay: 0.09, brightness: 2400 };

/** The root and the fifth of each bar's chord. */
const BASS_NOTES = {
  D: ['D3', 'A2'],
  Bm: ['B2', 'F#2'],
  G: ['G2', 'D3'],
  A: ['A2', 'E2'],
  Em: ['E2', 'B2'],
} as const;
const CHANGES = 'D Bm G A D Bm Em A G A D Bm G Em A A'.split(' ') as (keyof typeof BASS_NOTES)[];

/** A stroll in D major, in quavers, plain enough to sit behind any game. */
export const theme: Tune = {
  stepSeconds: 0.21,
  echo: { steps: 3, level: 0.2 },
  tracks: [
    {
      instrument: lead,
      notes: `
        F#4 . A4 D5 - A4 B4 A4 | F#4 - . D4 F#4 B4 - . | G4 . B4 D5 - E5 D5 B4 | C#5 - A4 . E4 - . . |
        F#4 . A4 D5 - F#5 E5 D5 | B4 - . F#4 B4 D5 - . | E5 . B4 G4 - B4 A4 G4 | E4 - A4 . C#5 - . . |
        D5 - - B4 . G4 B4 D5 | E5 - - C#5 . A4 C#5 E5 | F#5 - D5 A4 . D5 E5 F#5 | D5 - B4 . F#4 - . . |
        B4 . D5 G5 - F#5 E5 D5 | E5 - B4 . G4 A4 B4 . | C#5 . E5 A4 - B4 C#5 A4 | E4 - . A4 . G4 E4 .`,
    },
    {
      instrument: bass,
      notes: CHANGES.map((chord) => {
        const [root, fifth] = BASS_NOTES[chord];
        return `${root} - . ${root} ${fifth} - ${root} .`;
      }).join(' | '),
    },
    { instrument: { ...kick, gain: 0.6 }, notes: 'x . . . x . . .' },
    { instrument: { ...snare, gain: 0.18 }, notes: '. . x . . . x . | . . x . . . x x' },
    { instrument: hat, notes: '. x . x . x . x' },
  ],
};

export const effects: Record<Exclude<StockSound, 'theme'>, Tune> = {
  blip: effect(0.04, 0.35, [blip, 'A4']),
  coin: effect(0.05, 0.8, [bell, 'D5 F#5 D6 -'], [{ ...blip, gain: 0.12 }, 'D5 F#5']),
  jump: effect(0.06, 0.6, [{ ...blip, bend: -12, bendSeconds: 0.05 }, 'D5 -']),
  shoot: effect(0.06, 0.6, [{ ...blip, bend: 19, bendSeconds: 0.04 }, 'D4 -'], [whoosh, 'C8']),
  hit: effect(0.08, 1, [crunch, 'C6 - -'], [kick, 'x']),
  fanfare: effect(0.08, 0.9, [lead, 'A4 D5 F#5 . E5 A5+D5 - - -'], [bass, 'D3 - - . A2 D3 - - -']),
  lose: effect(0.13, 0.9, [lead, 'B4 G4 F4 C#4 - D4 - -'], [bass, 'G2 - - A2 - D2 - -']),
};

/** Any URL has one of these, and no stock name does. */
const URL_MARK = /[./:]/;

const soundtracks = new WeakMap<object, Soundtrack>();

/** The soundtrack that a definition's `sounds` names. A sound that is neither stock nor a URL is left out. */
export function soundtrackOf(
  sounds: Record<string, string>,
  onError: (cause: unknown, what: string) => void,
): Soundtrack {
  const soundtrack: Soundtrack = { effects: {}, cue: ({ type }) => type };
  for (const [role, name] of Object.entries(sounds)) {
    const stock: Record<string, Tune> = role === 'music' ? { theme } : effects;
    const sound = Object.hasOwn(stock, name) ? stock[name] : URL_MARK.test(name) && `${name}`;
    if (!sound) {
      const allowed = `a URL, or one of ${Object.keys(stock).join(', ')}`;
      onError(undefined, `sounds.${role} is "${name}", but must be ${allowed}.`);
    } else if (role === 'music') soundtrack.music = sound;
    else soundtrack.effects[role] = sound;
  }
  // The same object for each mount, so that it is rendered once.
  if (!soundtracks.has(sounds)) soundtracks.set(sounds, soundtrack);
  return soundtracks.get(sounds) ?? soundtrack;
}
