import type { Session } from '../session/session.js';
import type { Mood, Player } from './player.js';

function moodOf({ state, attempt, config, settings }: Session, isAway: boolean): Mood {
  const isMuted = isAway || config.muted || (settings.muted ?? config.defaultMuted);
  const volume = isMuted ? 0 : config.volume;
  return {
    run: attempt,
    state: volume > 0 && (state === 'playing' || state === 'over') ? state : 'silent',
    musicVolume: settings.music ? volume * settings.musicVolume : 0,
    effectsVolume: volume * settings.effectsVolume,
  };
}

/** A session's sound. Nothing is downloaded until there is something to hear and leave to play it. */
export class Sound {
  /** A turn-based game does not pause when the player leaves, but it must fall silent. */
  isAway = false;
  readonly #session: Session;
  #player: Player | undefined;
  #isLoading = false;
  #isDisposed = false;

  constructor(session: Session) {
    this.#session = session;
  }

  /** Call when the session changes, and on each gesture, which is a chance to recover. */
  readonly update = (): void => {
    const mood = moodOf(this.#session, this.isAway);
    const isAllowed = 'AudioContext' in window && navigator.userActivation?.hasBeenActive !== false;
    if (this.#player) this.#guard(() => this.#player?.setMood(mood));
    else if (mood.state === 'playing' && isAllowed && !this.#isLoading) void this.#load();
  };

  readonly hear = (events: { type: string }[]): void => {
    this.#guard(() => this.#player?.hear(events, this.#session.attempt.run.state));
  };

  dispose(): void {
    this.#isDisposed = true;
    this.#player?.dispose();
  }

  async #load(): Promise<void> {
    this.#isLoading = true;
    try {
      const [{ createPlayer }, { soundtrack }] = await Promise.all([
        import('./player.js'),
        this.#session.game.loadSounds(),
      ]);
      const player = await createPlayer(soundtrack, this.#report);
      if (this.#isDisposed) return;
      this.#player = player;
      this.update();
    } catch (cause) {
      this.#report(cause);
    }
    this.#isLoading = false;
  }

  #guard(play: () => void): void {
    try {
      play();
    } catch (cause) {
      this.#report(cause);
    }
  }

  readonly #report = (cause: unknown): void => {
    if (this.#isDisposed) return;
    this.#session.report('audio', 'Sound could not be loaded or played. Play goes on.', cause);
  };
}
