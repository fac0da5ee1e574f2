import { watchValue } from '../equality.js';
import { listen } from '../listen.js';
import type { Session } from '../session/session.js';
import type { Playback, Player } from './player.js';

function playbackOf({ state, attempt, config, lineup }: Session, isAway: boolean): Playback {
  const { settings } = lineup;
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
  readonly #session: Session;
  readonly #hasChanged = watchValue();
  readonly #stopListening: () => void;
  #playback: Playback | undefined;
  #player: Player | undefined;
  #isLoading = false;
  #isDisconnected = false;

  constructor(root: HTMLElement, session: Session) {
    this.#session = session;
    // Each gesture is a chance to recover.
    this.#stopListening = listen(root, { keydown: this.#update, pointerup: this.#update }, true);
  }

  /** `isAway` is for a turn-based game, which does not pause when the player leaves. */
  settle(isAway: boolean): void {
    this.#playback = playbackOf(this.#session, isAway);
    if (this.#hasChanged(this.#playback)) this.#update();
  }

  hear(events: { type: string }[]): void {
    this.#guard(() => this.#player?.hear(events, this.#session.attempt.run.state));
  }

  readonly disconnect = (): void => {
    this.#isDisconnected = true;
    this.#stopListening();
    this.#player?.dispose();
  };

  readonly #update = (): void => {
    const playback = this.#playback;
    const isAllowed = 'AudioContext' in window && navigator.userActivation?.hasBeenActive !== false;
    if (playback && this.#player) this.#guard(() => this.#player?.setPlayback(playback));
    else if (playback?.state === 'playing' && isAllowed && !this.#isLoading) void this.#load();
  };

  async #load(): Promise<void> {
    const { game } = this.#session;
    this.#isLoading = true;
    try {
      const [{ createPlayer }, composed] = await Promise.all([
        import('./player.js'),
        game.loadSounds?.(),
      ]);
      const player = await createPlayer(composed?.soundtrack, game.sounds, this.#reportProblem);
      if (this.#isDisconnected) return;
      this.#player = player;
      this.#update();
    } catch (cause) {
      this.#reportProblem(cause);
    }
    this.#isLoading = false;
  }

  #guard(play: () => void): void {
    try {
      play();
    } catch (cause) {
      this.#reportProblem(cause);
    }
  }

  readonly #reportProblem = (
    cause: unknown,
    what = 'Sound could not be loaded or played.',
  ): void => {
    if (!this.#isDisconnected) this.#session.reportProblem('audio', `${what} Play goes on.`, cause);
  };
}
