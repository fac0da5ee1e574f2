import type { CSSProperties, ReactElement } from 'react';
import { useScoreEntries } from '../../hooks/useHighScores.js';
import type { Snapshot } from '../../runtime/snapshot.js';
import { rankScores } from '../../runtime/storage/scores.js';
import { Surface } from '../common/Surface.js';
import { ButtonBar, TouchArrows } from './Bars.js';
import { Hud } from './Hud.js';
import { Menu } from './Menu.js';
import { Playfield } from './Playfield.js';
import { Announcer, Mirror } from './ScreenReader.js';
import { ShellContext, type Shell } from './shell.js';
import { Tools } from './Tools.js';
import { useFit } from './useFit.js';
import { useLater } from './useLater.js';

interface CabinetProps extends Pick<Shell, 'root' | 'commands' | 'sharedParts'> {
  snapshot: Snapshot;
}

/** The inside of a mounted game: the HUD, the playfield and the menus. */
export function Cabinet({ root, snapshot, commands, sharedParts }: CabinetProps): ReactElement {
  const { game, table, storageLocation, config, settings, look, buttons } = snapshot;
  const { device, isDark, isLive, isWaiting, isRealTime, hasHud, hostScreen, text } = snapshot;
  const { entries, record } = useScoreEntries(
    storageLocation,
    game.rules.id,
    commands.reportProblem,
  );
  const scores = rankScores(snapshot.hasTable ? entries : [], table);
  const ratio = game.size.width / game.size.height;
  const hasButtons = buttons.length > 0;
  const [ref, hasThumbRoom] = useFit({ ratio, hasButtons, isRealTime });
  const later = useLater(
    root,
    commands,
    hasHud || snapshot.state === 'over' || snapshot.isWatching,
  );
  const showsArrows =
    snapshot.hasTouchArrows &&
    (config.touchControls === 'auto'
      ? (settings.arrows ?? (device === 'touch' && hasThumbRoom))
      : config.touchControls);
  // A name in ordinary letters is sized so that its longest word fits.
  const letters = Math.max(
    ...text('title')
      .split(' ')
      .map((word) => word.length),
  );
  const style = { ...look, '--_letters': letters } as CSSProperties;
  const shell = {
    ...snapshot,
    root,
    commands,
    sharedParts,
    scores,
    record,
    later,
    showsArrows,
  };

  return (
    <ShellContext.Provider value={shell}>
      <Surface isDark={isDark} className="coinop-fill" style={style}>
        <div className={later?.classesFor(shell)}>
          {/* The styles of what follows a menu, or the arrows, depend on their being there. */}
          <div ref={ref} className="coinop-cabinet">
            {!hostScreen && <Menu />}
            {hasHud && <Hud />}
            {!hostScreen && <Tools />}
            <Playfield />
            {showsArrows && (isLive || isWaiting) && <TouchArrows isFloating={!hasThumbRoom} />}
            {hasHud && !hostScreen && <ButtonBar />}
            {later && <later.Trimmings />}
            <Mirror />
            <Announcer />
          </div>
        </div>
      </Surface>
      {hostScreen && (
        <Surface isDark={isDark} className="coinop-corner" style={style}>
          <Tools />
        </Surface>
      )}
      {sharedParts && <sharedParts.Notice style={style} />}
    </ShellContext.Provider>
  );
}
