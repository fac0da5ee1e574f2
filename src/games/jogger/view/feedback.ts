import { showBanner, type Effects } from '../../../runtime/drawing/effects.js';
import { clamp, type Point } from '../../../engine/math.js';
import { AMBER, WHITE } from '../art/palette.js';
import { labelFor } from '../hud.js';
import { CITY } from '../tuning.js';
import type { Jog, JogEvent } from '../types.js';
import type { Scene } from './sprites.js';

export const AREA = { width: CITY.size, height: CITY.size };
/** How near the edge a floating word may be centred. */
const WORD_MARGIN = 60;

/** Where a word starts to rise from, so that it neither hides the jogger nor leaves the city. */
function inSight({ x, y }: Point): Point {
  const lift = y < WORD_MARGIN * 1.5 ? -WORD_MARGIN : WORD_MARGIN / 2;
  return { x: clamp(x, WORD_MARGIN, CITY.size - WORD_MARGIN), y: y - lift };
}

function throwConfetti(effects: Effects, frame: Scene): void {
  const { pen, palette } = frame;
  for (const x of [0.2, 0.5, 0.8]) {
    effects.burst(
      frame,
      { x: CITY.size * x, y: 90 },
      {
        colours: [palette.bus, palette.bonus, palette.car, AMBER, WHITE],
        count: 36,
        reach: 170,
        size: 10,
        seconds: 2,
        fall: 330,
        paint: (size, index) =>
          pen.fillRect(0, 0, size * Math.sin(frame.time * 9 + index), size * 0.7),
      },
    );
  }
}

/** Answers an event with particles, words and shake. */
export function react(effects: Effects, event: JogEvent, { jogger }: Jog, frame: Scene): void {
  const { palette, text } = frame;
  const sparks = (at: Point, colour: string, count: number): void =>
    effects.burst(frame, at, { colours: [colour, WHITE], count, reach: 14 + count * 2, size: 6 });

  const label = labelFor(event);
  if (label && 'at' in event && event.at) effects.float(frame, inSight(event.at), text(label), 18);
  else if (label) showBanner(effects, frame, AREA, text(label));

  switch (event.type) {
    case 'score':
      if (event.at)
        effects.float(frame, inSight(event.at), `+${text(event.delta)}`, 18, palette.bus);
      return;
    case 'cornered':
    case 'stopped':
      return sparks({ x: jogger.x, y: jogger.y + 10 }, palette.pavement, 3);
    case 'appeared':
    case 'collected':
      return sparks(event.at, palette.bonus, 10);
    case 'crashed':
      return sparks(event.at, AMBER, 12);
    case 'shielded':
    case 'lifeLost':
      effects.shake(frame, 6);
      return sparks(jogger, event.type === 'shielded' ? palette.bonus : palette.bus, 24);
    case 'finished':
      return throwConfetti(effects, frame);
  }
}
