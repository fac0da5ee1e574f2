import { watchValue } from '../equality.js';
import { listen } from '../listen.js';
import type { Session } from '../session/session.js';
import type { Playback, Player } from './player.js';

/** A session's sound. Nothing is downloaded until there is something to hear and leave to play it. */
export interface Sound {
  /** `isAway` is for a turn-based game, which does not pause when the player leaves. */
  settle(isAway: boolean): void;
  hear(events: { type: string }[]): void;
  disconnect(): void;
}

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

export function connectSound(root: HTMLElement, session: Session): Sound {
  const { game } = session;
  const hasChanged = watchValue();
  let playback = playbackOf(session, true);
  let player: Player | undefined;
  let isLoading = false;
  let isConnected = true;

  function onError(cause: unknown, what = 'Sound could not be loaded or played.'): void {
    if (isConnected) session.reportProblem('audio', `${what} Play goes on.`, cause);
  }

  function tryTo(play: () => void): void {
    try {
      play();
    } catch (cause) {
      onError(cause);
    }
  }

  async function load(): Promise<void> {
    isLoading = true;
    try {
      const [{ createPlayer }, composed] = await Promise.all([
        import('./player.js'),
        game.loadSounds?.(),
      ]);
      player = await createPlayer(composed?.soundtrack, game.sounds, onError);
      if (isConnected) update();
    } catch (cause) {
      onError(cause);
    }
    isLoading = false;
  }

  function update(): void {
    const isAllowed = 'AudioContext' in window && navigator.userActivation?.hasBeenActive !== false;
    if (player) tryTo(() => player?.setPlayback(playback));
    else if (playback.state === 'playing' && isAllowed && !isLoading) void load();
  }

  // Each gesture is a chance to recover.
  const stopListening = listen(root, { keydown: update, pointerup: update }, true);

  return {
    settle(isAway) {
      playback = playbackOf(session, isAway);
      if (hasChanged(playback)) update();
    },
    hear: (events) => tryTo(() => player?.hear(events, session.attempt.run.state)),
    disconnect() {
      isConnected = false;
      stopListening();
      player?.dispose();
    },
  };
}
