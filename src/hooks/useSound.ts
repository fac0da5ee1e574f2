import { useRef } from 'react';
import { Sound } from '../engine/audio/sound.js';
import { listen, stopAll } from '../engine/listen.js';
import type { Session } from '../engine/session/session.js';
import { useBrowserLayoutEffect } from './useLatest.js';

export function useSound(root: HTMLElement, session: Session, isAway: boolean): void {
  const current = useRef<Sound | null>(null);
  const { attempt, state, settings, config } = session;
  const levels = JSON.stringify([settings, config.muted, config.defaultMuted, config.volume]);

  useBrowserLayoutEffect(() => {
    const sound = (current.current = new Sound(session));
    return stopAll(
      session.onStep(sound.hear),
      listen(root, { keydown: sound.update, pointerup: sound.update }, true),
      () => sound.dispose(),
    );
  }, [root, session]);

  useBrowserLayoutEffect(() => {
    if (!current.current) return;
    current.current.isAway = isAway;
    current.current.update();
  }, [attempt, state, levels, isAway]);
}
