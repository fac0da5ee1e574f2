import { useContext, useEffect, useRef, useState, type ReactElement } from 'react';
import { listen } from '../../runtime/listen.js';
import { lineageOf } from '../../runtime/page/page.js';
import { WayOut } from '../common/wayOut.js';
import { Button } from './Button.js';
import { useShell } from './shell.js';

/** A window may take this long to get its own size back, and cannot scroll as far until it has. */
const SHRINKING_MS = 1000;

function FullscreenButton(): ReactElement | null {
  const { root, commands } = useShell();
  const [isFull, setFull] = useState(false);
  // The page closes up where the game was, which loses its scroll position.
  const scrolled = useRef<[Element, number][]>([]);
  const page = root.ownerDocument;
  useEffect(() => {
    let leftAt = -Infinity;
    function scrollBack(): void {
      if (performance.now() - leftAt > SHRINKING_MS) return;
      for (const [element, top] of scrolled.current) element.scroll({ top, behavior: 'instant' });
    }
    return listen(page.defaultView ?? window, {
      resize: scrollBack,
      fullscreenchange(event) {
        if (event.composedPath()[0] !== root) return;
        const isNowFull = root.matches(':fullscreen');
        setFull(isNowFull);
        leftAt = isNowFull ? -Infinity : performance.now();
        if (!isNowFull) commands.pause();
        scrollBack();
      },
    });
  }, [root, page, commands]);
  if (!page.fullscreenEnabled) return null;

  function toggle(): void {
    if (!isFull) scrolled.current = lineageOf(root).map((element) => [element, element.scrollTop]);
    // If the browser refuses, the game simply stays as it is.
    (isFull ? page.exitFullscreen() : root.requestFullscreen()).catch(() => {});
  }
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
