import type { ReportProblem } from '../problems.js';
import { createReader } from '../../engine/reader.js';
import { flag, numberIn, oneOf } from '../../engine/specs.js';
import { DIFFICULTIES, type Difficulty } from '../../engine/rules.js';
import { StoredRecord, type StorageLocation } from './records.js';

export const SPEEDS = [1, 0.75, 0.5];

/** What the player has chosen. A namespace's games share it, but for the difficulty. */
export interface Settings {
  /** `null` until the player chooses, so that `defaultMuted` applies. */
  muted: boolean | null;
  music: boolean;
  musicVolume: number;
  effectsVolume: number;
  speed: number;
  difficulty: Difficulty;
}

export const DEFAULT_SETTINGS: Settings = {
  muted: null,
  music: true,
  musicVolume: 0.7,
  effectsVolume: 1,
  speed: 1,
  difficulty: 'normal',
};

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
  const record = new StoredRecord(
    location,
    'settings',
    (fields, damaged) => {
      const complaints: string[] = [];
      const read = createReader(fields, complaints);
      const settings: Settings = {
        muted: read('muted', flag, DEFAULT_SETTINGS.muted),
        music: read('music', flag, DEFAULT_SETTINGS.music),
        musicVolume: read('musicVolume', numberIn(0, 1), DEFAULT_SETTINGS.musicVolume),
        effectsVolume: read('effectsVolume', numberIn(0, 1), DEFAULT_SETTINGS.effectsVolume),
        speed: read('speed', oneOf(SPEEDS), DEFAULT_SETTINGS.speed),
        difficulty: read(difficultyField, oneOf(DIFFICULTIES), DEFAULT_SETTINGS.difficulty),
      };
      if (complaints.length > 0) damaged();
      return { fields, settings };
    },
    reportProblem,
  );
  return {
    read: () => record.read().settings,
    change(changes) {
      const { fields, settings } = record.read();
      const { difficulty, ...shared } = { ...settings, ...changes };
      record.write({ ...fields, ...shared, [difficultyField]: difficulty });
    },
  };
}
