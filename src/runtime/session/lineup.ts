import type { Daily } from '../daily/contract.js';
import { standInFor, type Game } from '../game.js';
import type { ReportProblem } from '../problems.js';
import type { Config } from '../props/config.js';
import type { StorageLocation } from '../storage/records.js';
import {
  DEFAULT_SETTINGS,
  openSettings,
  type Settings,
  type SettingsStore,
} from '../storage/settings.js';
import { Attempt } from './attempt.js';

/** Sets up each attempt from the props, the player's settings and any save, and keeps up with them. */
export class Lineup {
  attempt: Attempt;
  settings = DEFAULT_SETTINGS;
  /** Once its code has come. It does nothing in a game that is no longer a daily. */
  daily: Daily | undefined;
  readonly #game: Game;
  readonly #reportProblem: ReportProblem;

  /** It begins with a stand-in, because a server's render may use neither storage nor chance. */
  constructor(game: Game, config: Config, reportProblem: ReportProblem) {
    this.#game = game;
    this.#reportProblem = reportProblem;
    this.attempt = new Attempt(standInFor(game), config, 'normal', reportProblem, true, () => '');
  }

  get isStandingIn(): boolean {
    return this.attempt.game !== this.#game;
  }

  /** Sets up the next run, which the title screen shows. */
  prepare(given: Config, isNewGame = false, game = this.#game): void {
    const config = this.daily?.terms() ?? given;
    this.settings = this.#settingsAt(config.storageLocation).read();
    // Another tab may have chosen another difficulty in the meantime.
    const difficulty = isNewGame ? this.attempt.table.difficulty : this.#difficulty(config);
    const make = (newId?: () => string): Attempt =>
      new Attempt(game, config, difficulty, this.#reportProblem, isNewGame, newId);
    this.attempt = (!isNewGame && game.carryOver?.(this.attempt, make)) || make();
  }

  /** Before a run begins: follows the storage, the chosen difficulty and another tab's save. */
  refreshComingRun(given: Config): void {
    const config = this.daily?.terms() ?? given;
    const { attempt } = this;
    attempt.moveTo(config.storageLocation);
    this.refreshSettings();
    const isOutdated =
      attempt.slot?.isStale() ||
      attempt.table.seed !== config.seed ||
      attempt.table.difficulty !== this.#difficulty(config);
    if (isOutdated) this.prepare(config);
  }

  refreshSettings(): void {
    this.settings = this.#settingsAt(this.attempt.storageLocation).read();
  }

  /** The write is heard like any other tab's, which is what updates `settings`. */
  changeSettings(changes: Partial<Settings>): void {
    this.#settingsAt(this.attempt.storageLocation).change(changes);
  }

  #difficulty(config: Config): Settings['difficulty'] {
    return config.difficulty ?? this.settings.difficulty;
  }

  #settingsAt(location: StorageLocation): SettingsStore {
    return openSettings(location, this.#game.rules.id, this.#reportProblem);
  }
}
