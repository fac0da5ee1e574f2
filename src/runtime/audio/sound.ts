import { watchValue } from '../equality.js';
import { listen } from '../listen.js';
import type { Session } from '../session/session.js';
import { onAir } from './onAir.js';
import type { Speaker } from './speaker.js';

/** A session's sound. Nothing is downloaded until there is something to hear and leave to play it. */
export interface Sound {
  /** `isAway` is for a turn-based game, which does not pause when the player leaves. */
  settle(isAway: boolean): void;
  hear(events: { type: string }[]): void;
  disconnect(): void;
}

export function connectSound(root: HTMLElement, session: Session): Sound {
  const hasChanged = watchValue();
  let speaker: Speaker | undefined;
  let lastRun: object | undefined;
  let volume = 0;
  let isLoading = false;
  let isConnected = true;

  function onError(cause: unknown, what = 'Sound could not be loaded or played.'): void {
    if (isConnected) session.reportProblem('audio', `${what} Play goes on.`, cause);
  }

  async function load(): Promise<void> {
    isLoading = true;
    try {
      speaker = await import('./speaker.js').then((loaded) =>
        loaded.createSpeaker(session, onError),
      );
      if (isConnected) update();
    } catch (cause) {
      onError(cause);
    }
    isLoading = false;
  }

  function update(): void {
    const isAllowed = 'AudioContext' in window && navigator.userActivation?.hasBeenActive !== false;
    if (speaker) speaker.update(volume);
    else if (volume && onAir(session)[1] === 'playing' && isAllowed && !isLoading) void load();
  }

  const hear: Sound['hear'] = (events) => speaker?.hear(events);

  // Each gesture is a chance to recover.
  const stopListening = listen(root, { keydown: update, pointerup: update }, true);

  return {
    settle(isAway) {
      const { config, lineup, theatre } = session;
      const isMuted = isAway || config.muted || (lineup.settings.muted ?? config.defaultMuted);
      volume = isMuted ? 0 : config.volume;
      const [run, state] = onAir(session);
      // An attempt is compared by its identity, not by all that it holds.
      const isNewRun = run !== lastRun;
      lastRun = run;
      if (hasChanged([volume, state, lineup.settings, config.extras.sounds]) || isNewRun) update();
      if (theatre) theatre.onHeard = hear;
    },
    hear,
    disconnect() {
      isConnected = false;
      stopListening();
      speaker?.disconnect();
    },
  };
}
