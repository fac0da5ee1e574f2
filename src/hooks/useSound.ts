import { useEffect, useRef } from 'react';
import { Sound } from '../engine/audio/sound.js';
import { listen, stopAll } from '../engine/listen.js';
import type { Config } from '../engine/props/config.js';
import type { Session } from '../engine/session/session.js';
import { useBrowserLayoutEffect } from './useLatest.js';

export function useSound(
  root: HTMLElement,
  session: Session,
  config: Config,
  isAway: boolean,
): void {
  const current = useRef<Sound | null>(null);
  const { attempt, state, settings } = session.snapshot;
  const levels = JSON.stringify([settings, config.muted, config.defaultMuted, config.volume]);

  useBrowserLayoutEffect(() => {
    const sound = (current.current = new Sound(session));
    return stopAll(
      session.onStep(sound.hear),
      listen(root, { keydown: sound.update, pointerup: sound.update }, true),
      () => sound.dispose(),
    );
  }, [root, session]);

  // Not a layout effect, which would run before the session has the new props.
  useEffect(() => {
    if (!current.current) return;
    current.current.isAway = isAway;
    current.current.update();
  }, [attempt, state, levels, isAway]);
}
