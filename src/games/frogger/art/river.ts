import type { Pen } from '../../../runtime/drawing/canvas.js';
import { mix, shade } from '../../../runtime/drawing/colour.js';
import { box, line, oval, placed, shape, TURN } from '../../../runtime/drawing/shapes.js';
import { times } from '../../../engine/math.js';
import { bothFlanks, CELL, INK, WHITE, type Palette, type Picture } from './picture.js';

const FOAM = '#ffffff70';

/** The whole log is one picture, so it can have no seam. */
export function log(length: number): Picture {
  const end = (length * CELL) / 2;
  return {
    key: `log ${length}`,
    width: end * 2 + 16,
    height: 44,
    paint(pen, { wood, ground }) {
      const bark = shade(wood, -0.35);
      line(pen, bark, 7, `M${-end / 3}-10l-6-6`);
      box(pen, bark, -end, -15, end * 2, 30, 10);
      box(pen, wood, 1.5 - end, -13.5, end * 2 - 3, 26, 9);
      line(pen, shade(wood, 0.25), 3, `M${10 - end}-10H${end - 14}`);
      for (let crack = 0, x = 8 - end; x < end - 38; crack++, x += 11) {
        const y = ((crack * 3) % 5) * 4 - 7;
        line(pen, shade(wood, crack % 3 ? -0.28 : 0.2), 1.4, `M${x} ${y}q8-2 13 0t12 0`);
      }
      oval(pen, bark, end / 4, 2, 6.5, 4.5);
      oval(pen, shade(wood, 0.15), end / 4, 2, 4.5, 2.8);
      oval(pen, bark, end / 4, 2, 2, 1.2);
      for (let tuft = 0; tuft < 3; tuft++) {
        oval(pen, shade(ground, tuft / 9), 16 + tuft * 6 - end, (tuft % 2) * 2 - 11, 5, 3);
      }
      for (let ring = 0; ring < 6; ring++) {
        const grain = ring ? shade(wood, ring % 2 ? 0.6 : 0.2) : bark;
        oval(pen, grain, end - 8, 0, 8.5 - ring * 1.4, 15 - ring * 2.3);
      }
    },
  };
}

export function turtle(stroke: number): Picture {
  return {
    key: `turtle ${stroke}`,
    width: 52,
    paint(pen, { hazard, wood, ground, accent }) {
      const shell = mix(hazard, wood, 0.4);
      const skin = mix(ground, accent, 0.35);
      bothFlanks(pen, () => {
        placed(pen, 6, 8, () => oval(pen, skin, 6, 0, 6.5, 3.2), 0.9 + stroke * 0.4);
        placed(pen, -8, 7, () => oval(pen, skin, 5, 0, 5, 2.8), 2.5 - stroke * 0.2);
      });
      oval(pen, skin, 15, 0, 6, 4.6);
      bothFlanks(pen, () => oval(pen, INK, 17.5, 2.3, 1.1));
      oval(pen, shade(shell, -0.45), -1, 0, 14.5, 13);
      oval(pen, mix(shell, accent, 0.55), -1, 0, 13.3, 11.8);
      oval(pen, shell, -1, 0, 11.3, 9.8);
      oval(pen, shade(shell, 0.25), -1, 0, 5.5, 5);
      for (let plate = 0; plate < 6; plate++) {
        const seam = (): void => line(pen, shade(shell, -0.45), 1.1, 'M12.5 0h-7L2.7 4.8');
        placed(pen, -1, 0, seam, (plate * TURN) / 6);
      }
    },
  };
}

function hideOf({ ground, accent }: Palette): string {
  return shade(mix(ground, accent, 0.15), -0.1);
}

function crocodileEyes(pen: Pen, palette: Palette): void {
  bothFlanks(pen, () => {
    oval(pen, shade(hideOf(palette), -0.35), -2, 6.5, 6);
    oval(pen, palette.accent, -1, 6.5, 4);
    oval(pen, INK, -0.5, 6.5, 3, 1.2);
  });
}

/** Open jaws, hinged at the origin. */
function crocodileHead(pen: Pen, palette: Palette, gape: number): void {
  const hide = hideOf(palette);
  shape(pen, shade(palette.hazard, -0.15), `M0 0 31 ${-7 - gape * 2}Q22 0 31 ${7 + gape * 2}`);
  const jaw = (): void => {
    shape(pen, WHITE, 'M12 1l3-5 2 5 3-6 2 6 3-6 2 6 3-6 2 6');
    line(pen, shade(hide, -0.45), 9, 'M0 5H32');
    line(pen, hide, 6.6, 'M0 5H32');
    oval(pen, INK, 31, 6, 1.2);
  };
  bothFlanks(pen, () => placed(pen, 0, 0, jaw, 0.2 + gape * 0.06));
  oval(pen, hide, -2, 0, 11, 11.5);
  crocodileEyes(pen, palette);
}

export function crocodile(gape: number): Picture {
  return {
    key: `crocodile ${gape}`,
    width: 176,
    paint(pen, palette) {
      const hide = hideOf(palette);
      const edge = shade(hide, -0.45);
      const body = `M42-10Q0-18-35-12T-81 ${gape * 2 - 2}Q-70 8-35 12T42 10z`;
      bothFlanks(pen, () => {
        for (const hip of [-26, 24]) {
          const leg = `M${hip} 8l${gape * 2 - 8} 9 8 1m-8-1 6 4`;
          line(pen, edge, 6, leg);
          line(pen, shade(hide, 0.15), 3.6, leg);
        }
      });
      line(pen, edge, 2.4, body);
      shape(pen, hide, body);
      for (let x = -66; x < 34; x += 9) {
        for (const y of x < -40 ? [0] : [-7, 0, 7]) {
          oval(pen, edge, x + 0.6, y + 0.8, 3.2, 2.2);
          oval(pen, shade(hide, 0.28), x, y, 3.2, 2);
        }
      }
      placed(pen, 45, 0, () => crocodileHead(pen, palette, gape));
    },
  };
}

/** The crocodile in a home: only its eyes at first, and then its jaws. */
export function lurker(gape: number | null): Picture {
  return {
    key: `lurker ${gape}`,
    width: 60,
    height: 60,
    isFlat: gape === null,
    isBright: true,
    paint(pen, palette) {
      if (gape !== null) return placed(pen, -10, 0, () => crocodileHead(pen, palette, gape));
      oval(pen, shade(palette.water, 0.7), 0, 0, 20, 22);
      oval(pen, shade(palette.water, -0.3), 0, 0, 18, 20);
      line(pen, hideOf(palette), 11, 'M-2-6V6M0 0h12');
      bothFlanks(pen, () => oval(pen, INK, 14, 2.5, 1.2));
      crocodileEyes(pen, palette);
    },
  };
}

export function snake(wriggle: number): Picture {
  const bend = (x: number): number => Math.sin(x / 5 + (wriggle * TURN) / 6) * (24 - x) * 0.12;
  return {
    key: `snake ${wriggle}`,
    width: 84,
    isBright: true,
    paint(pen, { accent: skin, hazard }) {
      line(pen, hazard, 1.4, `M26 0h${5 + (wriggle % 3)}l3-2-3 2 3 2`);
      for (const rim of [1.2, 0]) {
        times(50, (bead) => {
          const scales = rim ? INK : bead % 9 > 5 ? hazard : skin;
          oval(pen, scales, bead - 30, bend(bead - 30), Math.min(1 + bead / 6, 4.2) + rim);
        });
        oval(pen, rim ? INK : skin, 22, 0, 7.5 + rim, 6 + rim);
      }
      bothFlanks(pen, () => {
        oval(pen, WHITE, 23.5, 3.2, 2.3);
        oval(pen, INK, 24.2, 3.2, 1.2);
      });
    },
  };
}

/** Foam that trails from the origin. */
export function wake(spread: number): Picture {
  return {
    key: `wake ${spread}`,
    width: 50,
    height: 34,
    isFlat: true,
    paint: (pen) =>
      bothFlanks(pen, () => {
        line(pen, FOAM, 2, `M10 15q-10 1-${18 + spread * 2}-2M${-4 - spread * 3} 6h-9`);
        oval(pen, FOAM, -16 - spread * 3, 11, 1.8 - spread / 3);
      }),
  };
}

export function ripple(swell: number): Picture {
  const crest = `q4 ${2 + swell * 1.2} 8 0`;
  return {
    key: `ripple ${swell}`,
    width: 30,
    height: 14,
    isFlat: true,
    paint: (pen) => line(pen, '#ffffff48', 1.6, `M-12-1${crest + crest + crest}`),
  };
}

export function bubbles(rise: number): Picture {
  return {
    key: `bubbles ${rise}`,
    width: 42,
    height: 42,
    isFlat: true,
    isBright: true,
    paint: (pen) =>
      times(5, (index) => {
        const radius = 2.2 + ((index + rise) % 3);
        const bubble = (): void => {
          oval(pen, WHITE, 13 + rise * 1.5, 0, radius);
          oval(pen, '#a8e0f7', 13.4 + rise * 1.5, 0.4, radius - 1.2);
        };
        placed(pen, 0, 0, bubble, 0.6 + (index * TURN) / 5);
      }),
  };
}
