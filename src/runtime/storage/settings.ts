import type { ReportProblem } from '../problems.js';
import { createReader } from '../../engine/reader.js';
import { flag, numberIn, oneOf, stringOrNumber } from '../../engine/specs.js';
import { DIFFICULTIES, SPEEDS, type Difficulty } from '../../engine/rules.js';
import { editRecord } from './edits.js';
import { openRecord, readRecord, type StorageLocation } from './records.js';

/** What the player has chosen. A namespace's games share it, but for the difficulty. */
export interface Settings {
  /** `null` until the player chooses, so that `defaultMuted` applies. */
  muted: boolean | null;
  music: boolean;
  musicVolume: number;
  effectsVolume: number;
  speed: number;
  difficulty: Difficulty;
  /** Until the player chooses, these two follow the device in use. */
  arrows?: boolean;
  autoFire?: boolean;
  /** The last that was typed for a score. */
  name?: string;
}

function readSettings(fields: object, complaints: string[], difficultyField: string): Settings {
  const read = createReader(fields, complaints);
  return {
    muted: read('muted', flag, null),
    music: read('music', flag, true),
    musicVolume: read('musicVolume', numberIn(0, 1), 0.7),
    effectsVolume: read('effectsVolume', numberIn(0, 1), 1),
    speed: read('speed', oneOf(SPEEDS), 1),
    difficulty: read(difficultyField, oneOf(DIFFICULTIES), 'normal'),
    arrows: read('arrows', flag, undefined),
    autoFire: read('autoFire', flag, undefined),
    name: read('name', stringOrNumber, undefined),
  };
}

export const DEFAULT_SETTINGS = /* @__PURE__ */ readSettings({}, [], '');

export interface SettingsStore {
  read(): Settings;
  change(changes: Partial<Settings>): void;
}

export function openSettings(
  location: StorageLocation,
  game: string,
  reportProblem: ReportProblem,
): SettingsStore {
  const difficultyField = `difficulty:${game}`;
  const settingsIn = (fields: object, complaints: string[] = []): Settings =>
    readSettings(fields, complaints, difficultyField);
  const record = openRecord(
    location,
    'settings',
    (fields, damaged) => {
      const complaints: string[] = [];
      settingsIn(fields, complaints);
      if (complaints.length > 0) damaged();
      return fields;
    },
    reportProblem,
  );
  return {
    read: () => settingsIn(readRecord(record).value),
    change: (changes) =>
      editRecord(record, (fields) => {
        const { difficulty, ...shared } = { ...settingsIn(fields), ...changes };
        return { ...fields, ...shared, [difficultyField]: difficulty };
      }),
  };
}
