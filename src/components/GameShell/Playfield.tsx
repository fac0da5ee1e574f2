import { useRef, useState, type CSSProperties, type ReactElement } from 'react';
import { useCanvas } from '../../hooks/useCanvas.js';
import { useGameLoop } from '../../hooks/useGameLoop.js';
import { watchMagnification } from '../../runtime/page/magnification.js';
import { useBrowserLayoutEffect } from '../common/useBrowserLayoutEffect.js';
import { useShell } from './shell.js';

/** The canvas and the loop. It does not know whether it shows a player's run or a bot's. */
export function Playfield(): ReactElement {
  const { commands, size, cursor, speed, isLive } = useShell();
  const stage = useRef<HTMLDivElement>(null);
  const ruler = useRef<HTMLDivElement>(null);
  // Mounting, layout and first painting the art are each heavy, so the last waits to be measured.
  const [magnification, setMagnification] = useState(0);
  const { ref, getContext, toLogical } = useCanvas({
    ...size,
    magnification,
    onResize: () => commands.setPen(magnification ? getContext() : null),
  });

  useGameLoop({ running: speed > 0, speed, update: commands.step, render: commands.draw });
  useBrowserLayoutEffect(
    () => watchMagnification(stage.current as Element, ruler.current as Element, setMagnification),
    [],
  );
  useBrowserLayoutEffect(() => {
    if (isLive && stage.current) return commands.attachPointers(stage.current, toLogical);
  }, [commands, toLogical, isLive]);

  return (
    <div
      ref={stage}
      className={isLive ? 'coinop-stage coinop-live' : 'coinop-stage'}
      style={{ '--_cursor': cursor } as CSSProperties}
      aria-hidden
    >
      <div ref={ruler} />
      <canvas ref={ref} />
    </div>
  );
}
