import type { Effects } from '../../../runtime/drawing/effects.js';
import { addBurst, addShake } from '../../../runtime/drawing/motion.js';
import type { Point } from '../../../engine/math.js';
import { AMBER, WHITE } from '../art/palette.js';
import { CITY } from '../tuning.js';
import type { Jog, JogEvent } from '../types.js';
import type { Scene } from './sprites.js';

function throwConfetti(effects: Effects, frame: Scene): void {
  const { pen, palette } = frame;
  for (const x of [0.2, 0.5, 0.8]) {
    addBurst(
      effects,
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

/** Answers an event with particles and shake. */
export function decorate(effects: Effects, event: JogEvent, { jogger }: Jog, frame: Scene): void {
  const { palette } = frame;
  const sparks = (at: Point, colour: string, count: number): void =>
    addBurst(effects, frame, at, {
      colours: [colour, WHITE],
      count,
      reach: 14 + count * 2,
      size: 6,
    });

  switch (event.type) {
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
      addShake(effects, frame, 6);
      return sparks(jogger, event.type === 'shielded' ? palette.bonus : palette.bus, 24);
    case 'finished':
      return throwConfetti(effects, frame);
  }
}
