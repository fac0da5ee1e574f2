import {
  useRef,
  useState,
  type CSSProperties,
  type PointerEvent,
  type PointerEventHandler,
  type ReactElement,
} from 'react';
import { Painter } from '../../engine/drawing/painter.js';
import type { Look } from '../../engine/drawing/view.js';
import type { Pointer } from '../../engine/input/controls.js';
import { listen } from '../../engine/listen.js';
import type { Demo } from '../../engine/session/demo.js';
import { useCanvas } from '../../hooks/useCanvas.js';
import { useFrameLoop } from '../../hooks/useFrameLoop.js';
import { useGameLoop } from '../../hooks/useGameLoop.js';
import { useBrowserLayoutEffect, useLatest } from '../../hooks/useLatest.js';
import { useShell } from './shell.js';

interface PlayfieldProps {
  look: Look;
  demo: Demo | null;
  isSeen: boolean;
}

/** The canvas and the loop. It asks for frames only while something moves. */
export function Playfield({ look, demo, isSeen }: PlayfieldProps): ReactElement {
  const { root, session, input, config, state, isLive, attempt, settings } = useShell();
  const { field, controls } = session.game;
  const [isSized, setSized] = useState(false);
  const stage = useRef<HTMLDivElement>(null);
  const [painter] = useState(() => new Painter(session.game));
  const [brokenDemo, setBrokenDemo] = useState<Demo | null>(null);
  const shownDemo = demo === brokenDemo ? null : demo;

  function guard(work: () => void): void {
    try {
      work();
    } catch (cause) {
      settling.setRunning(false);
      setBrokenDemo(demo);
      session.fail(cause);
    }
  }

  function draw(alpha?: number): void {
    guard(() => {
      const run = shownDemo?.run ?? session.attempt.run;
      const isMoving = painter.draw(run, session.state === 'ready', alpha);
      const isDrivenByRules = session.isRealTime && session.state !== 'over';
      settling.setRunning(isMoving && isSeen && !isDrivenByRules && session.state !== 'ready');
    });
  }

  function repaint(): void {
    if (!isSized) return;
    painter.reset(getContext(), look);
    draw();
  }

  const { ref, getContext, toLogical } = useCanvas({
    ...field,
    // Mounting, layout and first painting the art are each heavy, so the last waits for a new render.
    onResize: () => (isSized ? repaint() : setSized(true)),
  });
  const latest = useLatest({ draw, repaint });

  const lookKey = JSON.stringify([look, config.labels]);
  useBrowserLayoutEffect(() => latest.current.repaint(), [latest, lookKey, isSized]);
  useBrowserLayoutEffect(() => latest.current.draw(), [latest, attempt, state, shownDemo, isSeen]);
  useBrowserLayoutEffect(
    () =>
      session.onStep((events) => {
        painter.notify(session.attempt.run, events);
        if (!session.isRealTime || session.state === 'ready') latest.current.draw();
      }),
    [session, painter, latest],
  );

  const isPlayingRealTime = session.isRealTime && state === 'playing';
  useGameLoop({
    running: isPlayingRealTime || (isSeen && Boolean(shownDemo)),
    speed: isPlayingRealTime ? settings.speed : 1,
    update() {
      if (shownDemo) {
        guard(() => {
          const events = shownDemo.step();
          painter.notify(shownDemo.run, events);
        });
      }
      painter.advance(shownDemo?.run ?? session.attempt.run);
      session.tick();
    },
    render: (alpha) => draw(session.isRealTime && session.state === 'paused' ? undefined : alpha),
  });
  /** Lets the view finish an animation while no time passes in the rules. */
  const settling = useFrameLoop({
    speed: 1,
    update: () => painter.advance(session.attempt.run),
    render: draw,
  });

  // Even under `touch-action: none`, a quick swipe starts a fling, which swallows the next tap.
  useBrowserLayoutEffect(() => {
    if (!isLive || !stage.current) return;
    return listen(stage.current, {
      touchmove: (event) => event.cancelable && event.preventDefault(),
    });
  }, [isLive]);

  function forward(phase: Pointer['phase']): PointerEventHandler<HTMLElement> {
    return (event: PointerEvent<HTMLElement>) => {
      if (!input.isLive || (phase === 'down' && event.button > 0)) return;
      if (phase === 'down') {
        root.focus({ preventScroll: true });
        if (event.isTrusted) event.currentTarget.setPointerCapture(event.pointerId);
      }
      const { x, y } = toLogical(event);
      input.pointer({
        id: event.pointerId,
        phase,
        x: Math.round(x),
        y: Math.round(y),
        isTouch: event.pointerType === 'touch',
        unitsPerPixel: toLogical({ clientX: event.clientX + 1, clientY: 0 }).x - x || 1,
      });
    };
  }

  return (
    <div
      ref={stage}
      className={isLive ? 'coinop-stage coinop-live' : 'coinop-stage'}
      style={
        { '--_ratio': field.width / field.height, '--_cursor': controls.cursor } as CSSProperties
      }
      onPointerDown={forward('down')}
      onPointerMove={forward('move')}
      onPointerUp={forward('up')}
      onPointerLeave={forward('leave')}
      onPointerCancel={forward('leave')}
      onContextMenu={(event) => isLive && event.preventDefault()}
      aria-hidden
    >
      <canvas ref={ref} />
    </div>
  );
}
