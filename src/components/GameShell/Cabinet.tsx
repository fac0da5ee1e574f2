import { useMemo, useState, type ReactElement } from 'react';
import { Input } from '../../engine/input/input.js';
import { createText } from '../../engine/labels.js';
import { isDarkTheme } from '../../engine/props/common.js';
import type { Config } from '../../engine/props/config.js';
import type { Session } from '../../engine/session/session.js';
import type { Snapshot } from '../../engine/session/snapshot.js';
import { useDemo } from '../../hooks/useDemo.js';
import { useDevices } from '../../hooks/useDevices.js';
import { useHighScores } from '../../hooks/useHighScores.js';
import { useBrowserLayoutEffect } from '../../hooks/useLatest.js';
import type { Page } from '../../hooks/usePage.js';
import { usePresence } from '../../hooks/usePresence.js';
import { useSound } from '../../hooks/useSound.js';
import { Surface } from '../Surface.js';
import { ButtonBar, TouchArrows } from './Bars.js';
import { Hud } from './Hud.js';
import { Menu } from './Menu.js';
import { Playfield } from './Playfield.js';
import { Announcer, Mirror } from './ScreenReader.js';
import { ShellContext } from './shell.js';

interface CabinetProps {
  root: HTMLElement;
  page: Page;
  session: Session;
  snapshot: Snapshot;
  config: Config;
}

/** The inside of a mounted game: the HUD, the playfield, the menus and what feeds them. */
export function Cabinet({ root, page, session, snapshot, config }: CabinetProps): ReactElement {
  const { state, isLive, attempt, place } = snapshot;
  const [input] = useState(() => new Input(session));
  const { isSeen, hasFocus } = usePresence(root, session, input, state);
  const device = useDevices(root, session, input, hasFocus);
  useSound(root, session, config, !isSeen || (config.pauseOnBlur && !hasFocus));

  const table = useHighScores(session.game.id, {
    ...attempt.table,
    storage: place.storage,
    storageKey: place.namespace,
  });
  const text = useMemo(() => createText(config.labels, page.language), [config, page]);

  useBrowserLayoutEffect(() => {
    if (!isLive) input.releaseAll();
  }, [input, isLive]);

  const [isDemoStopped, setDemoStopped] = useState(false);
  const offersDemo = config.demo && state === 'ready' && !page.reducedMotion;
  const demo = useDemo(session, attempt, offersDemo && !isDemoStopped);

  const isDark = isDarkTheme(config.theme, page);
  const { palette, display, touchControls } = config;
  const look = { ...page, isDark, palette, display, text };
  const isTouch = touchControls === 'auto' ? device === 'touch' : touchControls;

  return (
    <ShellContext.Provider
      value={{ ...snapshot, root, session, input, config, text, device, table }}
    >
      <Surface isDark={isDark} className="coinop-fill">
        <div className={isTouch ? 'coinop-cabinet coinop-touch' : 'coinop-cabinet'}>
          <Hud
            isDemoStopped={offersDemo ? isDemoStopped : undefined}
            onToggleDemo={() => setDemoStopped(!isDemoStopped)}
          />
          <div className={demo ? 'coinop-main coinop-demo' : 'coinop-main'}>
            <Playfield {...{ look, demo, isSeen }} />
            {isTouch && isLive && session.game.controls.hasTouchArrows && <TouchArrows />}
            <Menu />
          </div>
          <ButtonBar onPreview={() => setDemoStopped(true)} />
          <Mirror />
          <Announcer />
        </div>
      </Surface>
    </ShellContext.Provider>
  );
}
