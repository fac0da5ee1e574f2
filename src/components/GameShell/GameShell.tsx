import {
  useImperativeHandle,
  useRef,
  useState,
  useSyncExternalStore,
  type ReactElement,
  type Ref,
} from 'react';
import { stringOrNumber } from '../../engine/specs.js';
import type { Game } from '../../runtime/game.js';
import type { GameHandle } from '../../runtime/handle.js';
import { createRuntime } from '../../runtime/runtime.js';
import type { GameProps } from '../common/props.js';
import { rootAttributes } from '../common/rootAttributes.js';
import { Placeholder, Sizer } from '../common/Sizer.js';
import { useBrowserLayoutEffect } from '../common/useBrowserLayoutEffect.js';
import { useStyles, withImportant } from '../common/useStyles.js';
import { Boundary } from './Boundary.js';
import { Cabinet } from './Cabinet.js';
// The stylesheets come last and together, where gzip finds what they have in common.
import { baseCss } from '../common/baseCss.js';
import cabinetCss from './cabinet.css?inline';
import menuCss from './menu.css?inline';

interface GameShellProps {
  game: Game;
  props: GameProps;
  handleRef: Ref<GameHandle>;
}

const shellCss = (): string => withImportant(cabinetCss + menuCss);

/** Joins a game's runtime to React. No code of the game's own runs during a render. */
export function GameShell({ game, props, handleRef }: GameShellProps): ReactElement {
  const [{ subscribe, getSnapshot, commands, handle }] = useState(() => createRuntime(game, props));
  const snapshot = useSyncExternalStore(subscribe, getSnapshot, getSnapshot);
  const state = snapshot?.state ?? 'ready';
  const hasBegun = state !== 'ready' || snapshot?.demo === 'wanted';
  const rootRef = useRef<HTMLDivElement>(null);
  const [root, setRoot] = useState<HTMLElement | null>(null);

  useStyles(rootRef, baseCss);
  useStyles(rootRef, shellCss);
  useBrowserLayoutEffect(() => commands.configure(props), [commands, props]);
  useBrowserLayoutEffect(() => {
    const element = rootRef.current as HTMLElement;
    setRoot(element);
    return commands.attach(element, {
      primary: () => element.querySelector('.coinop-primary'),
      stops: () => element.querySelectorAll<HTMLElement>('button, [type=range]'),
    });
  }, [commands]);
  useBrowserLayoutEffect(() => {
    // Most page views start no run. If this fails to load, the next run tries again.
    if (!root || !hasBegun) return;
    let isWanted = true;
    let stop: (() => void) | undefined;
    import('./later.js').then(
      (loaded) => isWanted && (stop = loaded.equip(root, commands)),
      () => {},
    );
    return () => {
      isWanted = false;
      stop?.();
    };
  }, [root, commands, hasBegun]);
  useImperativeHandle(handleRef, () => handle, [handle]);

  return (
    <div
      role="application"
      aria-label={stringOrNumber.parse(props.labels?.title) ?? game.labels.title}
      {...rootAttributes(props)}
      ref={rootRef}
      tabIndex={0}
      data-coinop={game.rules.id}
      data-state={state}
    >
      {root && snapshot ? (
        <>
          <Sizer layout={game.layout} />
          <Boundary resetKey={props} onError={commands.fail}>
            <Cabinet {...{ root, snapshot, commands }} />
          </Boundary>
        </>
      ) : (
        <Placeholder layout={game.layout} />
      )}
    </div>
  );
}
