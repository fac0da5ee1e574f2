import type { GameEvent, GameOverEvent } from '../callbacks.js';
import type { Game } from '../game.js';
import type { ReportProblem } from '../problems.js';
import type { Config } from '../props/config.js';
import type { Difficulty, Options, RuleTypes } from '../rules.js';
import { Run } from '../run.js';
import { freshId } from '../seeds.js';
import type { Place } from '../storage/records.js';
import { openSave, type SaveRecord } from '../storage/saves.js';
import {
  cutName,
  openScores,
  putScore,
  rankScores,
  type ScoreRecord,
  type Table,
} from '../storage/scores.js';

export type Result = Omit<GameOverEvent, keyof GameEvent>;

/** A run and its paperwork: where it is saved, and which table it enters. */
export class Attempt {
  readonly run: Run;
  readonly options: Options<RuleTypes>;
  readonly place: Place;
  readonly table: Table & { difficulty: Difficulty };
  /** The fields that every callback carries. */
  readonly about: GameEvent;
  readonly resumed: boolean;
  readonly isPractice: boolean;
  durationMs: number;
  slowed = false;
  readonly #id: string;
  readonly #game: Game;
  readonly #scores: ScoreRecord;
  readonly #slot: SaveRecord | undefined;
  readonly #slotText: string | null | undefined;

  /** Continues the saved run, if the game has one for this table. */
  constructor(game: Game, config: Config, difficulty: Difficulty, report: ReportProblem) {
    const options = (this.options = { ...config.options, difficulty });
    const { saving } = game;
    this.#game = game;
    this.place = config.place;
    this.table = { difficulty, variant: config.variant, seed: config.seed };
    this.isPractice = game.isPractice?.(options) ?? false;
    this.#scores = openScores(this.place, game.id, report);
    if (saving && !this.isPractice) {
      const unpack = (packed: unknown): unknown => saving.unpack(packed, options);
      this.#slot = openSave(this.place, game.id, this.table, unpack, report);
    }
    this.#slotText = this.#slot?.text();

    const save = this.#slot?.read();
    this.resumed = Boolean(save);
    this.#id = save?.id ?? freshId();
    this.durationMs = save?.durationMs ?? 0;
    this.about = { game: game.id, difficulty, seed: save?.seed ?? config.seed ?? freshId() };
    this.run = new Run(game.rules, options, this.about.seed);
    if (save) {
      this.run.state = save.state;
      this.run.random.state = save.random;
    }
  }

  /** True if the saved run has changed since this attempt read it. */
  get isStale(): boolean {
    return this.#slotText !== this.#slot?.text();
  }

  save(): void {
    this.#slot?.write({
      id: this.#id,
      seed: this.about.seed,
      random: this.run.random.state,
      durationMs: Math.round(this.durationMs),
      state: this.#game.saving?.pack(this.run.state),
    });
  }

  /** Enters the score so far. It goes by run id, so it may be done any number of times. */
  record(playerName: string | null): { result: Result; previousBest: number } {
    const { score, level, stats, over, won, assisted: helped } = this.run.summary;
    const id = this.#id;
    const assisted = this.slowed || Boolean(helped);
    const ranked = this.isPractice ? [] : rankScores(this.#scores.read(), this.table);
    const earlier = ranked.find((entry) => entry.id === id);
    const previousBest = ranked.find((entry) => entry !== earlier)?.score ?? 0;
    // Two tabs can finish one saved run. The better finish stands.
    const isOutdone = Boolean(this.#slot && earlier && earlier.score >= score);

    let rank: number | null = null;
    if (earlier && isOutdone) rank = ranked.indexOf(earlier) + 1;
    else if (!this.isPractice) {
      const name = cutName(playerName?.trim() ?? earlier?.name ?? '');
      const date = new Date().toISOString();
      rank = putScore(this.#scores, { id, score, level, name, date, ...this.table, assisted });
    }
    const result: Result = {
      score,
      level,
      outcome: won ? 'won' : over ? 'lost' : 'quit',
      durationMs: Math.round(this.durationMs),
      stats,
      variant: this.table.variant,
      assisted,
      isBest: rank === 1 && !isOutdone && score > previousBest,
      rank,
      entryId: rank ? id : null,
    };
    return { result, previousBest };
  }

  /** Another tab may have begun a new run in the slot, which is then not ours to remove. */
  discardSave(): void {
    if (this.#slot?.read()?.id === this.#id) this.#slot.write(null);
  }
}
