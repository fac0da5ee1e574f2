import type { ReactElement } from 'react';
import { useScoreEntries } from '../../hooks/useHighScores.js';
import type { Commands } from '../../runtime/commands.js';
import type { Snapshot } from '../../runtime/snapshot.js';
import { rankScores } from '../../runtime/storage/scores.js';
import { Surface } from '../common/Surface.js';
import { ButtonBar, TouchArrows } from './Bars.js';
import { Hud } from './Hud.js';
import { Menu } from './Menu.js';
import { Playfield } from './Playfield.js';
import { Announcer, Mirror } from './ScreenReader.js';
import { ShellContext } from './shell.js';

interface CabinetProps {
  root: HTMLElement;
  snapshot: Snapshot;
  commands: Commands;
}

/** The inside of a mounted game: the HUD, the playfield and the menus. */
export function Cabinet({ root, snapshot, commands }: CabinetProps): ReactElement {
  const { id, table, storageLocation, config, device, isDark, isLive, isDemoShown } = snapshot;
  const { entries, record } = useScoreEntries(storageLocation, id, commands.reportProblem);
  const scores = rankScores(entries, table);
  const isTouch = config.touchControls === 'auto' ? device === 'touch' : config.touchControls;

  return (
    <ShellContext.Provider value={{ ...snapshot, root, commands, scores, record }}>
      <Surface isDark={isDark} className="coinop-fill">
        <div className={isTouch ? 'coinop-cabinet coinop-touch' : 'coinop-cabinet'}>
          <Hud />
          <div className={isDemoShown ? 'coinop-main coinop-demo' : 'coinop-main'}>
            <Playfield />
            {isTouch && isLive && snapshot.hasTouchArrows && <TouchArrows />}
            <Menu />
          </div>
          <ButtonBar />
          <Mirror />
          <Announcer />
        </div>
      </Surface>
    </ShellContext.Provider>
  );
}
