import type { Pen } from '../../../runtime/drawing/canvas.js';
import { deepen, fade, isPale, mix, shade } from '../../../runtime/drawing/colour.js';
import { box, downward, glow, line, oval, placed, shape } from '../../../runtime/drawing/shapes.js';
import { Random } from '../../../engine/random.js';
import { FIELD } from '../tuning.js';
import type { Palette } from './palette.js';

const HORIZON = 66;
const MOON = { x: 62, y: 25, radius: 15 };
const MESAS =
  'M0 70V54l16-2 8-9h14l6 10 60 6 104 1 18-7 5-15h26l3 8h9l6 12 52 1 16-8 3-19h7l2 12h4l2-15h25l5 20 18 9L480 50v20z';
/** Each dune's crest, from the farthest to the nearest, and the height at which it peaks. */
const DUNES = [
  { top: 54, crest: 'M0 62Q60 50 140 61T300 60T480 58' },
  { top: 90, crest: 'M0 112C90 116 150 100 230 103S390 120 480 92' },
  { top: 138, crest: 'M0 140C70 132 130 160 230 155S400 138 480 152' },
  { top: 182, crest: 'M0 204C110 208 170 180 270 188S410 210 480 194' },
  { top: 228, crest: 'M0 232C80 222 150 250 260 244S420 226 480 238' },
];
const FOREGROUND = 'M0 286C60 278 110 304 220 302S400 292 480 282';
const TO_BOTTOM = 'V320H0z';
export const STAR = 'M0-5Q.7-.7 5 0 .7.7 0 5-.7.7-5 0-.7-.7 0-5';

function paintSky(pen: Pen, { sky, light, moon }: Palette, random: Random): void {
  const isDay = isPale(sky);
  const dusk = isDay
    ? [deepen(sky, 0.2), sky, mix(sky, moon, 0.4)]
    : [shade(sky, -0.4), mix(sky, light, 0.08), mix(sky, light, 0.38), mix(light, moon, 0.2)];
  box(pen, downward(pen, 0, HORIZON, dusk), 0, 0, FIELD.width, HORIZON + 10);
  for (let star = 0; star < 85; star++) {
    const ink = fade(moon, random.between(0.25, 1));
    const [x, y] = [random.between(0, FIELD.width), random.between(0, HORIZON - 22)];
    if (star % 14) oval(pen, ink, x, y, random.between(0.3, 0.8));
    else placed(pen, x, y, () => shape(pen, moon, STAR), 0, random.between(0.4, 0.7));
  }

  const { x, y, radius } = MOON;
  glow(pen, [fade(moon, 0.6), fade(moon, 0.14), fade(moon, 0.04), fade(moon, 0)], x, y, radius * 4);
  oval(pen, moon, x, y, radius);
  const crater = mix(moon, sky, 0.14);
  oval(pen, crater, x + 5, y + 5, 4);
  oval(pen, crater, x - 6, y - 2, 2.6);
  oval(pen, crater, x + 4, y - 7, 1.8);
  oval(pen, crater, x - 4, y + 8, 1.4);
  shape(
    pen,
    downward(pen, 26, HORIZON, [deepen(sky, isDay ? 0.8 : 0.1), mix(sky, light, 0.28)]),
    MESAS,
  );
}

function paintDunes(pen: Pen, { ground, light }: Palette, random: Random): void {
  DUNES.forEach(({ top, crest }, nearness) => {
    const nightSand = shade(mix(ground, light, 0.16 - nearness * 0.04), -nearness * 0.05);
    const sand = isPale(ground) ? ground : nightSand;
    shape(
      pen,
      downward(pen, top, top + 62, [shade(sand, 0.03), deepen(sand, 0.55)]),
      crest + TO_BOTTOM,
    );
    line(pen, fade(shade(mix(sand, light, 0.3), 0.25), 0.5), 0.9, crest);
    const glint = fade(shade(sand, 0.2), 0.22);
    const [stone, shadow] = [shade(sand, 0.04), deepen(sand, 0.55)];
    for (let ripple = 0; ripple < 20; ripple++) {
      const [x, y] = [random.between(-10, FIELD.width), top + random.between(24, 60)];
      const span = random.between(5, 9) + nearness;
      line(pen, glint, 0.7, `M${x} ${y}q${span / 2}-2 ${span} 0t${span} 0`);
      const pebble = random.between(0.5, 1.7);
      oval(pen, shadow, FIELD.width - x + 1, y - 3, pebble * 1.8, pebble * 0.7);
      oval(pen, stone, FIELD.width - x, y - 3.6, pebble * 1.3, pebble * 0.9);
    }
  });
}

/** Paints a shape over a moonlit copy of itself, which leaves a bright rim at the top left. */
function rimLit(pen: Pen, ink: string, rim: string, paint: (ink: string) => void): void {
  placed(pen, -1, -0.8, () => paint(rim));
  paint(ink);
}

/** Each stands on the origin. */
const PLANTS_AND_ROCKS = {
  saguaro(pen: Pen, ink: string): void {
    line(pen, ink, 9, 'M0 0v-50');
    line(pen, ink, 6.5, 'M0-18h-6q-7 0-7-7v-12M0-26h6q7 0 7-7v-11');
  },
  rocks(pen: Pen, ink: string): void {
    shape(pen, ink, 'M-20 2l3-12 8-7 12 1 7 9 8-2 7 5 2 6z');
  },
  agave(pen: Pen, ink: string): void {
    for (let leaf = -3; leaf <= 3; leaf++) {
      placed(pen, 0, 0, () => shape(pen, ink, 'M0 2Q-5-8 0-22 4-8 0 2'), leaf * 0.4);
    }
  },
};

type Prop = [kind: keyof typeof PLANTS_AND_ROCKS, x: number, y: number, size: number];

const FAR_PROPS: Prop[] = [
  ['saguaro', 18, 62, 0.5],
  ['rocks', 104, 59, 0.4],
  ['saguaro', 216, 67, 0.42],
  ['saguaro', 306, 61, 0.62],
  ['rocks', 322, 60, 0.45],
  ['saguaro', 446, 63, 0.78],
  ['agave', 466, 63, 0.5],
];
const NEAR_PROPS: Prop[] = [
  ['agave', 80, 290, 0.85],
  ['rocks', 122, 296, 0.8],
  ['agave', 300, 302, 0.7],
  ['rocks', 380, 296, 1],
  ['saguaro', 452, 292, 1],
  ['agave', 420, 292, 0.8],
];

/** The whole still scene. Its own fixed seed makes it the same desert every time. */
export function paintDesert(pen: Pen, palette: Palette): void {
  const { ground, light } = palette;
  const random = new Random('desert');
  const rim = shade(mix(ground, light, 0.25), 0.12);

  function paintProps(props: Prop[], colour: string): void {
    for (const [kind, x, y, size] of props) {
      oval(pen, fade(colour, 0.35), x + 14 * size, y + 3 * size, 20 * size, 3 * size, 0.12);
      const paint = (ink: string): void => PLANTS_AND_ROCKS[kind](pen, ink);
      placed(pen, x, y, () => rimLit(pen, colour, rim, paint), 0, size);
    }
  }

  paintSky(pen, palette, random);
  paintDunes(pen, palette, random);
  const silhouette = isPale(ground) ? shade(deepen(ground, 1), -0.4) : shade(ground, -0.68);
  paintProps(FAR_PROPS, silhouette);
  const nearest = deepen(ground, 0.84);
  line(pen, fade(rim, 0.6), 1.6, FOREGROUND);
  paintProps(NEAR_PROPS, isPale(ground) ? silhouette : nearest);
  shape(pen, nearest, FOREGROUND + TO_BOTTOM);
}
