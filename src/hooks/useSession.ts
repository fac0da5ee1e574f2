import { useState, type RefObject } from 'react';
import type { Game } from '../engine/game.js';
import { focusedIn } from '../engine/input/menus.js';
import type { Config } from '../engine/props/config.js';
import { Session } from '../engine/session/session.js';
import type { Snapshot } from '../engine/session/snapshot.js';
import { useBrowserLayoutEffect } from './useLatest.js';

/** One session for the life of a component. The snapshot and the root are `null` until it has mounted. */
export function useSession(
  game: Game,
  config: Config,
  rootRef: RefObject<HTMLElement | null>,
): [Session, Snapshot | null, HTMLElement | null] {
  const [session] = useState(() => new Session(game, config));
  const [snapshot, setSnapshot] = useState<Snapshot | null>(null);
  const [root, setRoot] = useState<HTMLElement | null>(null);

  useBrowserLayoutEffect(() => {
    const focused = (): HTMLElement | null => rootRef.current && focusedIn(rootRef.current);
    let menu = '';
    setRoot(rootRef.current);
    return session.connect({
      hasFocus: () => Boolean(focused()?.ownerDocument.hasFocus()),
      show(next) {
        const nextMenu = `${next.state} ${next.isAsking} ${next.hud.prompt?.title}`;
        // The focused button is about to leave with its menu.
        if (nextMenu !== menu && focused()) rootRef.current?.focus({ preventScroll: true });
        menu = nextMenu;
        setSnapshot(next);
      },
    });
  }, [session, rootRef]);

  useBrowserLayoutEffect(() => session.configure(config), [session, config]);

  return [session, snapshot, root];
}
