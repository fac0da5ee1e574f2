import { useState, type ReactElement } from 'react';
import { stopAll } from '../../../runtime/listen.js';
import type { Theatre } from '../../../runtime/replay/contract.js';
import { createTheatre } from '../../../runtime/replay/theatre.js';
import { useBrowserLayoutEffect } from '../../common/useBrowserLayoutEffect.js';
import { adoptStyles, withImportant } from '../../common/useStyles.js';
import { Button, Primary } from '../Button.js';
import { Card } from '../Card.js';
import { useShell } from '../shell.js';
import { listenToViewerKeys } from './keys.js';
import { Transport } from './Transport.js';
import css from './viewer.css?inline';

/** Shows a replay's controls, in place of the title or the result. */
export function Viewer(): ReactElement | null {
  const { root, commands, config, state, result, daily, viewing, text } = useShell();
  const [theatre, setTheatre] = useState<Theatre>();
  // Any other replay is the page's own, and has no menu behind it to go back to.
  const hasWayBack = state === 'over' && Boolean(result?.replay);

  useBrowserLayoutEffect(() => {
    adoptStyles(root, () => withImportant(css));
    const opened = commands.openTheatre(createTheatre);
    setTheatre(opened);
    return stopAll(opened.raiseCurtain(), listenToViewerKeys(root, opened, commands, hasWayBack));
  }, [root, commands, hasWayBack]);

  if (!theatre || !viewing) return null;
  const canPlay = !hasWayBack && !daily?.isSpent;
  const goBack = (): void => commands.watch(null);
  if (viewing.fault) {
    return (
      <Card
        title={text('replay')}
        actions={
          canPlay ? (
            <Primary label="play" disabled={config.paused} onPress={commands.start} />
          ) : (
            <Primary label="back" onPress={goBack} />
          )
        }
      >
        <p role="alert">{text(viewing.fault)}</p>
      </Card>
    );
  }
  return (
    <Transport {...{ theatre, viewing }}>
      {canPlay ? (
        <Button
          label={daily ? 'play' : 'playSeed'}
          className="coinop-leave"
          disabled={config.paused || !viewing.isLoaded}
          onPress={commands.start}
        />
      ) : (
        <Button label="back" className="coinop-leave coinop-plain" onPress={goBack} />
      )}
    </Transport>
  );
}
