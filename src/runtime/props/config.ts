import { readOptions } from '../../engine/options.js';
import { createReader, readPartial } from '../../engine/reader.js';
import { DIFFICULTIES, type Difficulty } from '../../engine/rules.js';
import { custom, flag, numberIn, oneOf, stringOrNumber } from '../../engine/specs.js';
import type { GameCallbacks, GameEvent } from '../callbacks.js';
import { colour } from '../drawing/cssColour.js';
import type { Game } from '../game.js';
import { defaultKeys, type KeyMap } from '../input/keys.js';
import { shellLabels } from '../labels.js';
import type { StorageLocation } from '../storage/records.js';
import { readSeed, readStorageLocation, readTheme, type Theme } from './common.js';

export interface Callbacks extends GameCallbacks {
  onWin?: (event: GameEvent & { score: number }) => void;
}

/** A game's props, validated and with their defaults filled in. Reading them runs no game's code. */
export interface Config {
  /** As given, for the game's options to be read from. */
  props: object;
  difficulty: Difficulty | null;
  seed: string | null;
  display: object;
  storageLocation: StorageLocation;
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

const callback = custom('a function', (value) => (typeof value === 'function' ? value : undefined));

const keyList = custom('a list of keys other than Tab, such as ["w", "ArrowUp"]', (value) => {
  const keys: unknown[] = [value].flat();
  const isKey = (key: unknown): key is string => typeof key === 'string' && !/^(Tab)?$/.test(key);
  return keys.every(isKey) ? keys : undefined;
});

export function readConfig(game: Game, given: object): Config {
  // A game's option wins over a common prop that a later release gives the same name.
  const props = Object.fromEntries(
    Object.entries(given).filter(([name]) => !game.rules.options?.[name]),
  );
  const complaints: string[] = [];
  const read = createReader(props, complaints);
  const labels = { ...shellLabels, ...game.labels };
  return {
    props: given,
    difficulty: read('difficulty', oneOf(DIFFICULTIES), null),
    seed: readSeed(read),
    display: readOptions(game.display, read).options,
    storageLocation: readStorageLocation(props, read),
    paused: read('paused', flag, false),
    pauseOnBlur: read('pauseOnBlur', flag, true),
    muted: read('muted', flag, false) || !(game.sounds ?? game.loadSounds),
    defaultMuted: read('defaultMuted', flag, false),
    volume: read('volume', numberIn(0, 1), 1),
    theme: readTheme(read),
    palette: readPartial(props, complaints, 'palette', colour, game.palette ?? {}),
    labels: readPartial(props, complaints, 'labels', stringOrNumber, labels),
    keys: readPartial(props, complaints, 'keys', keyList, defaultKeys(game.controls)),
    touchControls: read('touchControls', oneOf(['auto', true, false]), 'auto' as const),
    features: readPartial(props, complaints, 'features', flag, ALL_FEATURES),
    playerName: read('playerName', stringOrNumber, null) || null,
    demo: read('demo', flag, false),
    autoFocus: read('autoFocus', flag, false),
    callbacks: Object.fromEntries(
      CALLBACK_NAMES.map((name) => [name, read(name, callback, undefined)]),
    ),
    complaints,
  };
}
