import type { ReportProblem } from '../problems.js';
import { createReader, flag, numberIn, oneOf } from '../props/specs.js';
import { DIFFICULTIES, type Difficulty } from '../rules.js';
import { StoredRecord, type Place } from './records.js';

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

export interface SettingsStore {
  read(): Settings;
  change(changes: Partial<Settings>): void;
}

export function openSettings(place: Place, game: string, report: ReportProblem): SettingsStore {
  const difficultyField = `difficulty:${game}`;
  const record = new StoredRecord(
    place,
    'settings',
    (fields, damaged) => {
      const complaints: string[] = [];
      const read = createReader(fields, complaints);
      const settings: Settings = {
        muted: read('muted', flag, null),
        music: read('music', flag, true),
        musicVolume: read('musicVolume', numberIn(0, 1), 0.7),
        effectsVolume: read('effectsVolume', numberIn(0, 1), 1),
        speed: read('speed', oneOf(SPEEDS), 1),
        difficulty: read(difficultyField, oneOf(DIFFICULTIES), 'normal' as const),
      };
      if (complaints.length > 0) damaged();
      return { fields, settings };
    },
    report,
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
