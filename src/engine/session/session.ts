import type { GameState, StateChangeReason } from '../callbacks.js';
import type { Game } from '../game.js';
import type { ReportProblem } from '../problems.js';
import type { Callbacks, Config } from '../props/config.js';
import { watchRecords } from '../storage/records.js';
import { openSettings, type Settings, type SettingsStore } from '../storage/settings.js';
import { Attempt, type Result } from './attempt.js';
import { callbacksFor } from './events.js';
import { Outbox } from './outbox.js';
import { takeSnapshot, type Snapshot } from './snapshot.js';

/** What a session needs from the element that shows it. */
export interface Host {
  show(snapshot: Snapshot): void;
  hasFocus(): boolean;
}

type StepListener = (events: { type: string }[]) => void;

/** One mounted game: moves between ready, playing, paused and over, and tells the host. */
export class Session {
  state: GameState = 'ready';
  config: Config;
  /** These three are set by the first `configure`, because a server has no storage to read. */
  attempt!: Attempt;
  settings!: Settings;
  snapshot!: Snapshot;
  /** When the state last changed, or a turn-based move was made, by `performance.now()`. */
  changedAt = 0;
  readonly game: Game;
  readonly #stepListeners = new Set<StepListener>();
  readonly #outbox = new Outbox();
  #host: Host | null = null;
  #result: Result | null = null;
  #askedIn: GameState | null = null;
  #isBusy = false;
  /** A run has begun, and its callbacks have yet to finish. */
  #hasJustBegun = false;
  #wasDisconnected = false;

  constructor(game: Game, config: Config) {
    this.game = game;
    this.config = config;
  }

  get isRealTime(): boolean {
    return Boolean(this.game.rules.tick);
  }

  get isMidRun(): boolean {
    return this.state === 'playing' || this.state === 'paused';
  }

  /** Returns the function that disconnects it. A session can be connected again, and goes on. */
  connect(host: Host): () => void {
    this.#host = host;
    if (this.snapshot) host.show(this.snapshot);
    const unwatch = watchRecords(() => this.#transact(() => this.#readStorage()));
    return () => {
      unwatch();
      this.#host = this.#outbox.callbacks = null;
      this.#wasDisconnected = true;
      this.recordSoFar();
    };
  }

  /** Passes on each step's events, to the view, the sound or the screen reader. */
  onStep(listener: StepListener): () => void {
    this.#stepListeners.add(listener);
    return () => this.#stepListeners.delete(listener);
  }

  configure(config: Config): void {
    const before = this.config;
    this.config = config;
    this.#outbox.callbacks = config.callbacks;
    this.#transact(() => {
      for (const complaint of config.complaints) this.report('props', complaint);
      const changed = (['difficulty', 'seed', 'variant'] as const).some(
        (rule) => config[rule] !== before[rule],
      );
      if (!this.attempt || changed) this.#leave('prop');
      else this.#readStorage();

      // Suspense and Activity hide a game by disconnecting it.
      if (this.#wasDisconnected && this.isRealTime && !this.#host?.hasFocus()) this.pause('hidden');
      this.#wasDisconnected = false;

      if (config.paused) this.pause('prop');
      else if (before.paused && this.#host?.hasFocus()) this.resume('prop');
    });
  }

  /** Whether a command that leads to play makes sense now. */
  can(command: 'start' | 'resume' | 'restart'): boolean {
    // One action begins one run at most, or a restart from onGameOver would go round for ever.
    if (this.#hasJustBegun && command !== 'resume') return false;
    const makesSense = {
      start: !this.isMidRun,
      resume: this.state === 'paused',
      restart: this.state !== 'ready' || this.attempt.resumed,
    };
    return makesSense[command] && !this.config.paused && Boolean(this.#host);
  }

  start(reason: StateChangeReason): void {
    if (!this.can('start')) return;
    this.#transact(() => {
      if (this.state === 'over') this.#prepare();
      else this.#readStorage();
      this.#begin(reason);
    });
  }

  pause(reason: StateChangeReason): void {
    if (this.state === 'playing') this.#transact(() => this.#enter('paused', reason));
  }

  resume(reason: StateChangeReason): void {
    if (this.can('resume')) this.#transact(() => this.#enter('playing', reason));
  }

  restart(reason: StateChangeReason): void {
    if (!this.can('restart')) return;
    this.#transact(() => {
      if (this.state !== 'over') this.#end();
      this.#prepare();
      this.#begin(reason);
    });
  }

  quit(reason: StateChangeReason): void {
    if (this.state !== 'ready') this.#transact(() => this.#leave(reason));
  }

  /** Starts a new game, asking first if that would end one. */
  askForNewGame(): void {
    if (this.config.paused || this.#askedIn) return;
    const { state } = this;
    if (state === 'over' || (state === 'ready' && !this.attempt.resumed)) {
      return this.start('player');
    }
    this.#transact(() => {
      this.pause('player');
      this.#askedIn = state;
    });
  }

  cancelNewGame(): void {
    this.#transact(() => {
      if (this.#askedIn === 'playing') this.resume('player');
      this.#askedIn = null;
    });
  }

  changeSettings(changes: Partial<Settings>): void {
    this.#transact(() => {
      this.#settingsStore().change(changes);
      this.#readStorage();
    });
  }

  /** A turn-based move applies at once; a real-time one waits for the next step. */
  send(action: unknown): void {
    if (this.state === 'over') return;
    if (this.isMidRun) this.attempt.catchUp();
    this.attempt.run.send(action);
    if (this.state === 'ready' || (this.state === 'playing' && !this.isRealTime)) {
      this.#transact(() => this.#step(false));
    }
  }

  /** Lets 1/60 s of a real-time game pass. */
  tick(): void {
    if (this.state !== 'playing' || !this.isRealTime || !this.#host) return;
    this.attempt.countStep(this.settings.speed);
    this.#transact(() => this.#step(true));
  }

  /** For when the page may be about to go. A saved game keeps its board instead. */
  recordSoFar(): void {
    if (this.isMidRun && !this.game.saving) this.attempt.record(this.config.playerName);
  }

  readonly report: ReportProblem = (kind, message, cause) =>
    this.#transact(() => this.#outbox.report(kind, message, cause));

  /** The game's own code has thrown: keep the score, and go back to the title. */
  readonly fail = (cause: unknown): void =>
    this.#transact(() => {
      this.report('render', `${this.game.id} hit an error and stopped.`, cause);
      this.quit('game');
    });

  /** Makes a change, and only then tells React and the host's callbacks. */
  #transact(change: () => void): void {
    if (this.#isBusy) return change();
    this.#isBusy = true;
    try {
      change();
      this.#publish();
    } finally {
      this.#isBusy = false;
    }
    if (this.#outbox.flush(this.attempt.about)) this.#hasJustBegun = false;
  }

  #publish(): void {
    const snapshot = takeSnapshot(this, this.#askedIn !== null, this.#result);
    if (snapshot === this.snapshot) return;
    this.snapshot = snapshot;
    this.#host?.show(snapshot);
  }

  #post(name: keyof Callbacks, fields: object): void {
    this.#outbox.post(name, { ...this.attempt.about, ...fields });
  }

  #enter(state: GameState, reason: StateChangeReason): void {
    const previous = this.state;
    this.state = state;
    this.#askedIn = null;
    this.#markChange();
    if (state !== previous) this.#post('onStateChange', { state, previous, reason });
  }

  #settingsStore(place = this.attempt.place): SettingsStore {
    return openSettings(place, this.game.id, this.report);
  }

  /** Sets up the next run, which the title screen shows. */
  #prepare(): void {
    this.settings = this.#settingsStore(this.config.place).read();
    const difficulty = this.config.difficulty ?? this.settings.difficulty;
    this.attempt = new Attempt(this.game, this.config, difficulty, this.report);
    this.#result = null;
  }

  #readStorage(): void {
    const { config, attempt } = this;
    if (this.state === 'ready') attempt.moveTo(config.place);
    this.settings = this.#settingsStore().read();
    if (this.isMidRun && attempt.catchUp()) this.#tellListeners([]);
    if (this.state !== 'ready') return;
    const difficulty = config.difficulty ?? this.settings.difficulty;
    if (attempt.isStale || attempt.table.difficulty !== difficulty) this.#prepare();
  }

  #tellListeners(events: { type: string }[]): void {
    for (const listener of this.#stepListeners) listener(events);
  }

  #begin(reason: StateChangeReason): void {
    this.#hasJustBegun = true;
    this.#post('onStart', { resumed: this.attempt.resumed });
    this.#enter('playing', reason);
    // A board can be set up already locked.
    this.#step(false);
  }

  #leave(reason: StateChangeReason): void {
    if (this.isMidRun && !this.game.saving) this.#end();
    this.#enter('ready', reason);
    this.#prepare();
  }

  #end(): void {
    const { attempt } = this;
    const { result, previousBest } = attempt.record(this.config.playerName);
    if (result.isBest) this.#post('onHighScore', { score: result.score, previousBest });
    this.#post('onGameOver', result);
    attempt.discardSave();
    this.#result = result;
  }

  #step(tick: boolean): void {
    const { attempt } = this;
    try {
      const events = attempt.run.step(tick);
      if (events.length > 0) this.#tellListeners(events);
      if (this.state !== 'playing') return;
      const { score, over } = attempt.run.summary;
      for (const [name, fields] of callbacksFor(events, score)) this.#post(name, fields);
      if (!this.isRealTime) attempt.countThinking(this.#markChange());
      if (over) {
        this.#end();
        this.#enter('over', 'game');
      } else if (events.length > 0) attempt.save();
    } catch (cause) {
      this.fail(cause);
    }
  }

  /** Returns the ms since the change before. */
  #markChange(): number {
    const before = this.changedAt;
    this.changedAt = performance.now();
    return this.changedAt - before;
  }
}
