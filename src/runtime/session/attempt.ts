import type { EndedBy } from '../../engine/ending.js';
import { readRuleProps } from '../../engine/options.js';
import { createReader } from '../../engine/reader.js';
import { record, type Recorder } from '../../engine/replay/record.js';
import {
  MAX_THINKING_MS,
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
import type { Table } from '../storage/scores.js';
import type { SaveSlot } from './saveSlot.js';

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
  /** A run with a `seed` has none, so that everyone plays the same opening. */
  readonly beforeStart: string | undefined;
  /** Only a game that keeps its run for later has one. */
  readonly slot: SaveSlot | undefined;
  readonly recorder: Recorder;
  /** As of the last whole step, so that a score can be recorded even when the rules have thrown. */
  status: Status;
  storageLocation: StorageLocation;
  durationMs = 0;
  wasSlowed = false;
  endedBy: EndedBy | undefined;

  /** Continues the saved run, if the game has one for this table, unless the player wants a new one. */
  constructor(
    game: Game,
    config: Config,
    difficulty: Difficulty,
    reportProblem: ReportProblem,
    isNewGame = false,
    newId = freshId,
  ) {
    const { rules } = game;
    const read = createReader(config.props, []);
    const { options, variant } = readRuleProps(rules.options, read, difficulty);
    this.game = game;
    this.options = { ...options, difficulty };
    this.storageLocation = config.storageLocation;
    this.table = { difficulty, variant, seed: config.seed };
    if (config.seed === null) this.beforeStart = game.beforeStart;
    this.isPractice = game.isPractice?.(this.options) ?? false;
    if (!this.isPractice) this.slot = game.openSlot?.(this, reportProblem);

    const save = isNewGame ? null : this.slot?.read();
    this.resumed = Boolean(save);
    this.id = save?.id ?? newId();
    this.about = { game: rules.id, difficulty, seed: save?.seed ?? config.seed ?? newId() };
    this.run = new Run(rules, this.options, this.about.seed);
    this.recorder = this.slot?.startRecording() ?? record(this.run);
    this.status = this.run.status;
    if (save) this.slot?.adopt(save);
  }

  step(tick: boolean, speed = 1): { type: string }[] {
    const { run } = this;
    const { steps } = run;
    const events = run.step(tick);
    this.status = run.status;
    if (run.hasClock) this.durationMs += ((run.steps - steps) * 1000) / STEPS_PER_SECOND / speed;
    this.wasSlowed ||= speed < 1;
    return events;
  }

  countThinking(ms: number): void {
    this.durationMs += Math.min(ms, MAX_THINKING_MS);
  }

  /** For a run that has not begun. It keeps the run, so that an inline `storage` does not reroll it. */
  moveTo(next: StorageLocation): void {
    const { storage, namespace } = this.storageLocation;
    if (next.storage !== storage || next.namespace !== namespace) this.storageLocation = next;
  }
}
