import { useContext, useEffect, useState, type ReactElement } from 'react';
import { listen } from '../../runtime/listen.js';
import { WayOut } from '../common/wayOut.js';
import { Button } from './Button.js';
import { useShell } from './shell.js';

function FullscreenButton(): ReactElement | null {
  const { root } = useShell();
  const [isFull, setFull] = useState(false);
  const page = root.ownerDocument;
  useEffect(
    () => listen(root, { fullscreenchange: () => setFull(root.matches(':fullscreen')) }),
    [root],
  );
  if (!page.fullscreenEnabled) return null;

  // If the browser refuses, the game simply stays as it is.
  const toggle = (): void =>
    void (isFull ? page.exitFullscreen() : root.requestFullscreen()).catch(() => {});
  return <Button label={isFull ? 'exitFullscreen' : 'fullscreen'} onPress={toggle} stays />;
}

/** The small buttons in the corner. Pause is first, since a small root shows only that in play. */
export function Tools(): ReactElement {
  const { commands, config, state, settings, demo } = useShell();
  const isDemoStopped = demo === 'stopped';
  const isMuted = settings.muted ?? config.defaultMuted;
  return (
    <div className="coinop-tools">
      {state === 'playing' && (
        <Button label="pause" className="coinop-pause" onPress={commands.pause} />
      )}
      {demo !== 'none' && (
        <Button
          label={isDemoStopped ? 'startDemo' : 'stopDemo'}
          onPress={() => commands.setDemoStopped(!isDemoStopped)}
          stays
        />
      )}
      {!config.muted && (
        <Button
          label={isMuted ? 'unmute' : 'mute'}
          onPress={() => commands.changeSettings({ muted: !isMuted })}
          stays
        />
      )}
      {config.features.fullscreen && <FullscreenButton />}
      {useContext(WayOut)}
    </div>
  );
}
