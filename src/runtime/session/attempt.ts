import { readOptions } from '../../engine/options.js';
import { createReader } from '../../engine/reader.js';
import {
  STEPS_PER_SECOND,
  type Difficulty,
  type Options,
  type Status,
} from '../../engine/rules.js';
import { Run } from '../../engine/run.js';
import type { GameEvent } from '../callbacks.js';
import type { Game } from '../game.js';
import type { ReportProblem } from '../problems.js';
import type { Config } from '../props/config.js';
import { freshId } from '../seeds.js';
import type { StorageLocation } from '../storage/records.js';
import { openSave, type Save } from '../storage/saves.js';
import type { Table } from '../storage/scores.js';
import { SaveSlot } from './saveSlot.js';

/** A turn-based player who is away for longer than this is not counted as playing. */
const MAX_THINKING_MS = 30_000;

/** A run and its paperwork: its id, its length, where it is saved, and which table it enters. */
export class Attempt {
  readonly game: Game;
  readonly id: string;
  readonly run: Run;
  readonly options: Options;
  readonly table: Table & { difficulty: Difficulty };
  /** The fields that every callback carries. */
  readonly about: GameEvent;
  readonly resumed: boolean;
  readonly isPractice: boolean;
  /** Only a game that keeps its run for later has one. */
  readonly slot: SaveSlot | undefined;
  /** As of the last whole step, so that a score can be recorded even when the rules have thrown. */
  status: Status;
  storageLocation: StorageLocation;
  durationMs = 0;
  wasSlowed = false;

  /** Continues the saved run, if the game has one for this table. */
  constructor(game: Game, config: Config, difficulty: Difficulty, reportProblem: ReportProblem) {
    const { rules, saving } = game;
    const { options, variant } = readOptions(rules.options, createReader(config.props, []));
    this.game = game;
    this.options = { ...options, difficulty };
    this.storageLocation = config.storageLocation;
    this.table = { difficulty, variant, seed: config.seed };
    this.isPractice = game.isPractice?.(this.options) ?? false;
    if (saving && !this.isPractice) {
      const unpack = (packed: unknown): unknown => saving.unpack(packed, this.options);
      this.slot = new SaveSlot(
        () => openSave(this.storageLocation, rules.id, this.table, unpack, reportProblem),
        (state) => rules.status(state).score,
      );
    }

    const save = this.slot?.read();
    this.resumed = Boolean(save);
    this.id = save?.id ?? freshId();
    this.about = { game: rules.id, difficulty, seed: save?.seed ?? config.seed ?? freshId() };
    this.run = new Run(rules, this.options, this.about.seed);
    this.status = this.run.status;
    if (save) this.#adopt(save);
  }

  step(tick: boolean): { type: string }[] {
    const events = this.run.step(tick);
    this.status = this.run.status;
    return events;
  }

  countStep(speed: number): void {
    this.durationMs += 1000 / STEPS_PER_SECOND / speed;
    this.wasSlowed ||= speed < 1;
  }

  countThinking(ms: number): void {
    this.durationMs += Math.min(ms, MAX_THINKING_MS);
  }

  /** For a run that has not begun. It keeps the run, so that an inline `storage` does not reroll it. */
  moveTo(next: StorageLocation): void {
    const { storage, namespace } = this.storageLocation;
    if (next.storage !== storage || next.namespace !== namespace) this.storageLocation = next;
  }

  /** Takes up any moves that another tab has made in this same run. Returns whether there were some. */
  catchUp(): boolean {
    const save = this.slot?.isStale && this.slot.read();
    if (!save || save.id !== this.id) return false;
    this.#adopt(save);
    return true;
  }

  save(): void {
    this.slot?.write(this.status.score, {
      id: this.id,
      seed: this.about.seed,
      random: this.run.random.state,
      durationMs: Math.round(this.durationMs),
      state: this.game.saving?.pack(this.run.state),
    });
  }

  #adopt({ state, random, durationMs }: Save): void {
    // In place, because the run's controller holds the state.
    Object.assign(this.run.state as object, state);
    this.run.random.state = random;
    this.durationMs = durationMs;
    this.status = this.run.status;
  }
}
