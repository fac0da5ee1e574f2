import { showBanner, type Banner } from '../../../runtime/drawing/banner.js';
import { stampCaption } from '../../../runtime/drawing/caption.js';
import { shade } from '../../../runtime/drawing/colour.js';
import { easeOut } from '../../../runtime/drawing/easing.js';
import { clearOf, Effects } from '../../../runtime/drawing/effects.js';
import type { Frame } from '../../../runtime/drawing/view.js';
import { distanceBetween, lerp, times, type Point } from '../../../engine/math.js';
import { STEPS_PER_SECOND } from '../../../engine/rules.js';
import { WHITE } from '../art/colours.js';
import { block } from '../art/picture.js';
import { noise } from '../art/terrain.js';
import { costOf } from '../spells.js';
import { SEEKER, VIEWPORT } from '../tuning.js';
import type { Types, World, WorldEvent } from '../types.js';
import { onGrid } from './actors.js';

const TEXT_SIZE = 8;
const FLOAT_SECONDS = 0.8;
const HINT_SECONDS = 2;
const BANNER: Banner = { width: VIEWPORT.width, rows: [30, 150] };
/** It shows at the same time as its level's banner. */
const WARNING: Banner = { width: VIEWPORT.width, rows: [54, 174], size: 13, seconds: 2.4 };
/** It is for the first offer alone, while no badge is in its row. */
const PROMPT: Banner = { width: VIEWPORT.width, rows: [11, 188], size: 11, seconds: 2.4 };

/** Answers events with words and lightning. */
export class Feedback {
  /** These scroll with the map. */
  readonly scene = new Effects();
  /** These stay put on the screen. */
  readonly screen = new Effects();
  #hintedAt = -Infinity;

  answer(event: WorldEvent, world: World, frame: Frame<Types>): void {
    const { palette, text } = frame;
    const { wizard } = world;

    switch (event.type) {
      case 'score':
        if (event.at) {
          const message = (event.delta > 0 ? '+' : '') + text(event.delta);
          const colour = event.delta > 0 ? palette.treasure : shade(palette.hazard, 0.3);
          this.#float(frame, event.at, message, colour, 12);
        }
        return;
      case 'collected':
        return this.#float(frame, wizard, text(event.kind), WHITE, 22);
      case 'lightning':
        return this.#lightning(frame, event.path);
      case 'fizzled':
        if (world.mana < costOf(world, SEEKER)) this.#hint(frame, wizard, text('noMana'));
        return;
      case 'mapRefused': {
        const seconds = Math.ceil(world.timers.newMap / STEPS_PER_SECOND);
        return this.#hint(frame, wizard, text('mapWait', { seconds }));
      }
      case 'offered':
        if (world.stats.upgrades) return;
        return showBanner(this.screen, frame, PROMPT, text('offerBanner'), palette.treasure);
      case 'levelUp':
        return showBanner(
          this.screen,
          frame,
          BANNER,
          text('levelBanner', { level: event.level }),
          palette.treasure,
        );
      case 'bossArrived':
        return showBanner(
          this.screen,
          frame,
          WARNING,
          text('bossBanner'),
          shade(palette.hazard, 0.4),
        );
    }
  }

  /** Auto-fire makes no sound when it cannot cast, so the player has to be told why it has stopped. */
  watchMana(world: World, frame: Frame<Types>): void {
    const isSeeking = world.aim ? world.aim === 'nearest' : world.isAutoFiring;
    const isStarved = isSeeking && !world.timers.seeking && world.mana < costOf(world, SEEKER);
    if (isStarved && world.lives) this.#hint(frame, world.wizard, frame.text('noMana'));
  }

  #hint(frame: Frame<Types>, wizard: Point, message: string): void {
    if (frame.time < this.#hintedAt + HINT_SECONDS) return;
    this.#hintedAt = frame.time;
    this.#float(frame, wizard, message, WHITE, 22);
  }

  #float(
    frame: Frame<Types>,
    { x, y }: Point,
    message: string,
    colour: string,
    above: number,
  ): void {
    const width = Math.min(message.length * TEXT_SIZE, VIEWPORT.width / 2);
    this.scene.add(frame, FLOAT_SECONDS, (now, age, player) => {
      const rise = above + (now.reducedMotion ? 0 : easeOut(age) * 12);
      now.pen.globalAlpha = Math.min(1, 3 - age * 3);
      const at = clearOf(message, TEXT_SIZE, { x, y: y - rise }, player);
      stampCaption(now, message, at, TEXT_SIZE, colour, width);
    });
  }

  /** The bolt is one still shape that fades, so it neither flickers nor moves. */
  #lightning(frame: Frame<Types>, path: Point[]): void {
    const pixels = path.slice(1).flatMap((to, leg) => {
      const from = path[leg] ?? to;
      const length = Math.ceil(distanceBetween(from, to));
      const kink = (at: number, axis: number): number => {
        const [before, after] = [0, 1].map((next) => noise((at >> 3) + next, leg * 2 + axis) - 0.5);
        return lerp(before ?? 0, after ?? 0, (at % 8) / 8) * 14;
      };
      return times(length, (at) =>
        onGrid({
          x: lerp(from.x, to.x, at / length) + kink(at, 0),
          y: lerp(from.y, to.y, at / length) + kink(at, 1),
        }),
      );
    });
    this.scene.add(frame, 0.4, (now, age) => {
      now.pen.globalAlpha = Math.min(1, 3 - age * 3);
      for (const { x, y } of pixels) block(frame, frame.palette.magic, x - 2, y - 2, 4);
      for (const { x, y } of pixels) block(frame, WHITE, x - 1, y - 1, 2);
    });
  }
}
