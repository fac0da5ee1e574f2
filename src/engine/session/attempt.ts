import type { GameEvent, GameOverEvent } from '../callbacks.js';
import type { Game } from '../game.js';
import type { ReportProblem } from '../problems.js';
import type { Config } from '../props/config.js';
import { STEPS_PER_SECOND, type Difficulty, type Options, type RuleTypes } from '../rules.js';
import { Run } from '../run.js';
import { freshId } from '../seeds.js';
import type { Place } from '../storage/records.js';
import { openSave, type Save, type SaveRecord } from '../storage/saves.js';
import { cutName, openScores, putScore, rankScores, type Table } from '../storage/scores.js';

export type Result = Omit<GameOverEvent, keyof GameEvent>;

/** A turn-based player who is away for longer than this is not counted as playing. */
const MAX_THINKING_MS = 30_000;

/** A run and its paperwork: where it is saved, and which table it enters. */
export class Attempt {
  readonly run: Run;
  readonly options: Options<RuleTypes>;
  readonly table: Table & { difficulty: Difficulty };
  /** The fields that every callback carries. */
  readonly about: GameEvent;
  readonly resumed: boolean;
  readonly isPractice: boolean;
  place: Place;
  durationMs = 0;
  #wasSlowed = false;
  readonly #id: string;
  readonly #game: Game;
  readonly #report: ReportProblem;
  /** The slot's text when this attempt last read or wrote it. */
  #slotText: string | null | undefined;
  #isSaving = false;

  /** Continues the saved run, if the game has one for this table. */
  constructor(game: Game, config: Config, difficulty: Difficulty, report: ReportProblem) {
    this.#game = game;
    this.#report = report;
    this.options = { ...config.options, difficulty };
    this.place = config.place;
    this.table = { difficulty, variant: config.variant, seed: config.seed };
    this.isPractice = game.isPractice?.(this.options) ?? false;

    const save = this.#readSlot();
    this.resumed = Boolean(save);
    this.#id = save?.id ?? freshId();
    this.about = { game: game.id, difficulty, seed: save?.seed ?? config.seed ?? freshId() };
    this.run = new Run(game.rules, this.options, this.about.seed);
    if (save) this.#adopt(save);
  }

  /** True if something else has changed the saved run. */
  get isStale(): boolean {
    return !this.#isSaving && this.#slotText !== this.#slot?.text();
  }

  get #slot(): SaveRecord | undefined {
    const { saving, id } = this.#game;
    if (!saving || this.isPractice) return undefined;
    const unpack = (packed: unknown): unknown => saving.unpack(packed, this.options);
    return openSave(this.place, id, this.table, unpack, this.#report);
  }

  countStep(speed: number): void {
    this.durationMs += 1000 / STEPS_PER_SECOND / speed;
    this.#wasSlowed ||= speed < 1;
  }

  countThinking(ms: number): void {
    this.durationMs += Math.min(ms, MAX_THINKING_MS);
  }

  /** For a run that has not begun. It keeps the run, so that an inline `storage` does not reroll it. */
  moveTo(place: Place): void {
    const isSame = place.storage === this.place.storage && place.namespace === this.place.namespace;
    if (!isSame) this.place = place;
  }

  /** Takes up any moves that another tab has made in this same run. Returns whether there were some. */
  catchUp(): boolean {
    const save = this.isStale && this.#readSlot();
    if (!save || save.id !== this.#id) return false;
    this.#adopt(save);
    return true;
  }

  save(): void {
    const slot = this.#slot;
    if (!slot) return;
    // Two tabs can each have a run for the one slot. The run with more to lose keeps it.
    const held = slot.read();
    const isRival = held && held.id !== this.#id;
    if (isRival && this.#game.rules.summarize(held.state).score > this.run.summary.score) return;

    this.#isSaving = true;
    slot.write({
      id: this.#id,
      seed: this.about.seed,
      random: this.run.random.state,
      durationMs: Math.round(this.durationMs),
      state: this.#game.saving?.pack(this.run.state),
    });
    this.#isSaving = false;
    this.#slotText = slot.text();
  }

  /** Enters the score so far. It goes by run id, so it may be done any number of times. */
  record(playerName: string | null): { result: Result; previousBest: number } {
    const { score, level, stats, over, won, assisted: helped } = this.run.summary;
    const id = this.#id;
    const scores = openScores(this.place, this.#game.id, this.#report);
    const assisted = this.#wasSlowed || Boolean(helped);
    const ranked = this.isPractice ? [] : rankScores(scores.read(), this.table);
    const earlier = ranked.find((entry) => entry.id === id);
    const previousBest = ranked.find((entry) => entry !== earlier)?.score ?? 0;
    // Two tabs can finish one saved run. The better finish stands.
    const isOutdone = Boolean(this.#slot && earlier && earlier.score >= score);

    let rank: number | null = null;
    if (earlier && isOutdone) rank = ranked.indexOf(earlier) + 1;
    else if (!this.isPractice) {
      const name = cutName(playerName?.trim() ?? earlier?.name ?? '');
      const date = new Date().toISOString();
      rank = putScore(scores, { id, score, level, name, date, ...this.table, assisted });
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

  #readSlot(): Save | null | undefined {
    this.#slotText = this.#slot?.text();
    return this.#slot?.read();
  }

  #adopt({ state, random, durationMs }: Save): void {
    // In place, because the run's controller holds the state.
    Object.assign(this.run.state as object, state);
    this.run.random.state = random;
    this.durationMs = durationMs;
  }
}
