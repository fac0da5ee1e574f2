import type { GameCallbacks, GameEvent } from '../callbacks.js';
import { toHex } from '../drawing/colour.js';
import type { Game } from '../game.js';
import { commonKeys, type KeyMap } from '../input/keys.js';
import { shellLabels } from '../labels.js';
import { DIFFICULTIES, type Difficulty } from '../rules.js';
import type { Place } from '../storage/records.js';
import { readPlace, readRules, readSeed, readTheme, type Theme } from './common.js';
import { createReader, flag, numberIn, oneOf, readPartial, words, type Spec } from './specs.js';

export interface Callbacks extends GameCallbacks {
  onWin?: (event: GameEvent & { score: number }) => void;
}

/** A game's props, validated and with their defaults filled in. */
export interface Config {
  difficulty: Difficulty | null;
  seed: string | null;
  options: object;
  variant: string;
  display: object;
  place: Place;
  paused: boolean;
  pauseOnBlur: boolean;
  muted: boolean;
  defaultMuted: boolean;
  volume: number;
  theme: Theme;
  palette: Record<string, string>;
  labels: Record<string, string>;
  keys: KeyMap;
  touchControls: boolean | 'auto';
  features: Record<'share' | 'nameEntry' | 'fullscreen' | 'highScores', boolean>;
  playerName: string | null;
  demo: boolean;
  autoFocus: boolean;
  callbacks: Callbacks;
  complaints: string[];
}

const CALLBACK_NAMES = [
  'onStart',
  'onScore',
  'onLevelUp',
  'onLifeLost',
  'onWin',
  'onHighScore',
  'onGameOver',
  'onStateChange',
  'onError',
] as const;

const ALL_FEATURES = { share: true, nameEntry: true, fullscreen: true, highScores: true };

const callback: Spec<unknown> = {
  allowed: 'a function',
  parse: (value) => (typeof value === 'function' ? value : undefined),
};

const keyList: Spec<string[]> = {
  allowed: 'a list of keys other than Tab, such as ["w", "ArrowUp"]',
  parse(value) {
    const keys: unknown[] = [value].flat();
    const isKey = (key: unknown): key is string => typeof key === 'string' && !/^(Tab)?$/.test(key);
    return keys.every(isKey) ? keys : undefined;
  },
};

export function readConfig(game: Game, props: object): Config {
  const complaints: string[] = [];
  const read = createReader(props, complaints);
  const colour = { allowed: 'a CSS colour, such as "#ff8800"', parse: toHex };
  return {
    ...readRules(game, read),
    difficulty: read('difficulty', oneOf(DIFFICULTIES), null),
    seed: readSeed(read),
    display: game.readDisplay?.(read) ?? {},
    place: readPlace(props, read),
    paused: read('paused', flag, false),
    pauseOnBlur: read('pauseOnBlur', flag, true),
    muted: read('muted', flag, false),
    defaultMuted: read('defaultMuted', flag, false),
    volume: read('volume', numberIn(0, 1), 1),
    theme: readTheme(read),
    palette: readPartial(props, complaints, 'palette', colour, game.palette),
    labels: readPartial(props, complaints, 'labels', words, { ...shellLabels, ...game.labels }),
    keys: readPartial(props, complaints, 'keys', keyList, { ...commonKeys, ...game.controls.keys }),
    touchControls: read('touchControls', oneOf(['auto', true, false]), 'auto' as const),
    features: readPartial(props, complaints, 'features', flag, ALL_FEATURES),
    playerName: read('playerName', words, null) || null,
    demo: read('demo', flag, false),
    autoFocus: read('autoFocus', flag, false),
    callbacks: Object.fromEntries(
      CALLBACK_NAMES.map((name) => [name, read(name, callback, undefined)]),
    ),
    complaints,
  };
}
