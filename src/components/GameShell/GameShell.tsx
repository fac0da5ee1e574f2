import {
  useImperativeHandle,
  useMemo,
  useRef,
  type ReactElement,
  type Ref,
  type RefObject,
} from 'react';
import type { Vocabulary } from '../../engine/callbacks.js';
import type { Game, GameTypes } from '../../engine/game.js';
import { readConfig } from '../../engine/props/config.js';
import type { Session } from '../../engine/session/session.js';
import { ProblemContext } from '../../hooks/useHighScores.js';
import { useBrowserLayoutEffect } from '../../hooks/useLatest.js';
import { usePage } from '../../hooks/usePage.js';
import { useSession } from '../../hooks/useSession.js';
import { armour, useStyles } from '../../hooks/useStyles.js';
import { Boundary } from '../Boundary.js';
import type { GameHandle, RootProps } from '../props.js';
import { rootAttributes } from '../rootAttributes.js';
import { baseCss } from '../Surface.js';
import { Cabinet } from './Cabinet.js';
import cabinetCss from './cabinet.css?inline';
import menuCss from './menu.css?inline';
import { Placeholder, Sizer } from '../Sizer.js';

interface GameShellProps<Types extends GameTypes, Words extends Vocabulary> {
  game: Game<Types>;
  props: RootProps;
  handle: Ref<GameHandle<Words>>;
}

const shellCss = (): string => armour(cabinetCss + menuCss);

function createHandle(session: Session, rootRef: RefObject<HTMLElement | null>): GameHandle {
  function focus(): void {
    rootRef.current?.focus({ preventScroll: true });
    // Under a page's smooth scrolling the game would start off screen, and so pause at once.
    rootRef.current?.scrollIntoView?.({ block: 'nearest', behavior: 'instant' });
  }
  const andFocus = (command: 'start' | 'resume' | 'restart') => (): void => {
    // Focus comes first, so that a callback which moves it has the last word.
    if (session.can(command)) focus();
    session[command]('ref');
  };
  return {
    start: andFocus('start'),
    resume: andFocus('resume'),
    restart: andFocus('restart'),
    pause: () => session.pause('ref'),
    quit: () => session.quit('ref'),
    focus,
    getStatus() {
      const { score, level, lives, stats } = session.attempt.run.summary;
      return { state: session.state, score, level, lives, stats };
    },
  };
}

/** Everything about a game that is the same for all of them. It never asks which one it shows. */
export function GameShell<Types extends GameTypes, Words extends Vocabulary>({
  game: typedGame,
  props,
  handle,
}: GameShellProps<Types, Words>): ReactElement {
  const game = typedGame as unknown as Game;
  const rootRef = useRef<HTMLDivElement>(null);
  const config = useMemo(() => readConfig(game, props), [game, props]);
  const page = usePage(rootRef);
  useStyles(rootRef, baseCss);
  useStyles(rootRef, shellCss);
  const [session, snapshot, root] = useSession(game, config, rootRef);

  const methods = useMemo(() => createHandle(session, rootRef), [session]);
  useImperativeHandle(handle as Ref<GameHandle>, () => methods, [methods]);

  // Suspense runs effects again when it shows the game again, which is no reason to take focus.
  const owesFocus = useRef(config.autoFocus);
  useBrowserLayoutEffect(() => {
    if (owesFocus.current) rootRef.current?.focus({ preventScroll: true });
    owesFocus.current = false;
  }, []);

  return (
    <div
      role="application"
      aria-label={config.labels.title}
      {...rootAttributes(props)}
      ref={rootRef}
      tabIndex={0}
      data-coinop={game.id}
      data-state={snapshot?.state ?? 'ready'}
    >
      {root && page && snapshot ? (
        <>
          <Sizer layout={game.layout} />
          <Boundary resetKey={config} onError={session.fail}>
            <ProblemContext.Provider value={session.report}>
              <Cabinet {...{ root, page, session, snapshot, config }} />
            </ProblemContext.Provider>
          </Boundary>
        </>
      ) : (
        <Placeholder layout={game.layout} />
      )}
    </div>
  );
}
