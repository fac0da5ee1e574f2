import type { Session } from '../session/session.js';
import { createPlayer, type OnError, type Playback } from './player.js';

/** Plays what a session does. It never throws. */
export interface Speaker {
  /** Call on every change and every gesture. `volume` is 0 while nothing may be heard. */
  update(volume: number): void;
  hear(events: { type: string }[]): void;
  disconnect(): void;
}

function playbackOf({ state, attempt, lineup: { settings } }: Session, volume: number): Playback {
  return {
    run: attempt,
    state: volume > 0 && (state === 'playing' || state === 'over') ? state : 'silent',
    musicVolume: settings.music ? volume * settings.musicVolume : 0,
    effectsVolume: volume * settings.effectsVolume,
  };
}

export async function createSpeaker(session: Session, onError: OnError): Promise<Speaker> {
  const player = await createPlayer(session.game, onError);

  function tryTo(play: () => void): void {
    try {
      play();
    } catch (cause) {
      onError(cause);
    }
  }

  return {
    update: (volume) => tryTo(() => player.setPlayback(playbackOf(session, volume))),
    hear: (events) => tryTo(() => player.hear(events, session.attempt.run.state)),
    disconnect: () => player.dispose(),
  };
}
