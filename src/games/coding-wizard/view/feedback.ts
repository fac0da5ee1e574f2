import { shade } from '../../../runtime/drawing/colour.js';
import { showBanner, caption, Effects, stampCaption } from '../../../runtime/drawing/effects.js';
import { easeOut, TURN } from '../../../runtime/drawing/shapes.js';
import type { Frame } from '../../../runtime/drawing/view.js';
import { distanceBetween, lerp, times, type Point } from '../../../engine/math.js';
import { WHITE } from '../art/colours.js';
import { block, drawPicture } from '../art/picture.js';
import { noise } from '../art/terrain.js';
import { GLYPHS } from '../art/things.js';
import { FIREBALL, VIEWPORT } from '../tuning.js';
import type { Types, World, WorldEvent } from '../types.js';
import { onGrid } from './actors.js';

const TEXT_SIZE = 8;
const FLOAT_SECONDS = 0.8;
const WARNING_SECONDS = 2.4;
const HINT_SECONDS = 2;

type Paint = (now: Frame<Types>, at: Point, index: number, age: number) => void;

/** Answers events with particles that keep to the pixel grid, words and shakes. */
export class Feedback {
  /** These scroll with the map. */
  readonly scene = new Effects();
  /** These stay put on the screen. */
  readonly screen = new Effects();
  #hintedAt = -Infinity;

  answer(event: WorldEvent, world: World, frame: Frame<Types>): void {
    const { palette, text } = frame;
    const { wizard, steer } = world;
    const say = (message: string): void => this.#float(frame, wizard, message, WHITE, 22);

    switch (event.type) {
      case 'trod': {
        const heels = { x: wizard.x - steer.x * 12, y: wizard.y - steer.y * 12 + 6 };
        return this.#sparks(frame, heels, shade(palette.path, 0.6), 3, 6);
      }
      case 'score':
        if (event.at) {
          const message = (event.delta > 0 ? '+' : '') + text(event.delta);
          const colour = event.delta > 0 ? palette.treasure : shade(palette.hazard, 0.3);
          this.#float(frame, event.at, message, colour, 12);
        }
        return;
      case 'wounded':
      case 'despawned':
        return this.#sparks(frame, event.at, WHITE, 8, 16);
      case 'destroyed':
        return this.#burst(frame, event.at, event.kind === 'boss' ? 4 : 1);
      case 'lifeLost':
        this.scene.shake(frame, 3);
        return this.#sparks(frame, wizard, event.lives ? palette.hazard : palette.player, 20, 36);
      case 'collected':
        this.#sparks(frame, wizard, palette.treasure, 10, 20);
        return say(text(event.kind));
      case 'special':
      case 'shield':
        return this.#sparks(frame, wizard, shade(palette.magic, 0.5), 16, 28);
      case 'freeze':
      case 'mapChanged':
        if (!frame.isTitle) this.#sparks(frame, wizard, WHITE, 70, VIEWPORT.width / 2);
        return;
      case 'lightning':
        return this.#lightning(frame, event.path);
      case 'fizzled':
        this.#sparks(frame, wizard, shade(palette.player, 0.6), 4, 14);
        if (world.mana >= FIREBALL.cost || frame.time < this.#hintedAt + HINT_SECONDS) return;
        this.#hintedAt = frame.time;
        return say(text('noMana'));
      case 'levelUp':
        return showBanner(
          this.screen,
          frame,
          VIEWPORT,
          text('levelBanner', { level: event.level }),
          palette.treasure,
        );
      case 'bossArrived':
        this.scene.shake(frame, 2);
        return this.screen.add(frame, WARNING_SECONDS, (now) => {
          const at = { x: VIEWPORT.width / 2, y: VIEWPORT.height * 0.75 };
          caption(
            now,
            text('bossBanner'),
            at,
            13,
            shade(palette.hazard, 0.4),
            VIEWPORT.width * 0.9,
          );
        });
    }
  }

  #float(
    frame: Frame<Types>,
    { x, y }: Point,
    message: string,
    colour: string,
    above: number,
  ): void {
    const width = Math.min(message.length * TEXT_SIZE, VIEWPORT.width / 2);
    this.scene.add(frame, FLOAT_SECONDS, (now, age) => {
      const rise = above + (now.reducedMotion ? 0 : easeOut(age) * 12);
      now.pen.globalAlpha = Math.min(1, 3 - age * 3);
      stampCaption(now as Frame<Types>, message, { x, y: y - rise }, TEXT_SIZE, colour, width);
    });
  }

  #scatter(frame: Frame<Types>, from: Point, count: number, reach: number, paint: Paint): void {
    if (frame.reducedMotion) return;
    const { x, y } = from;
    const turn = Math.random();
    const flights = times(count, (index) => ({
      angle: (turn + index / count) * TURN,
      length: reach * lerp(0.5, 1, Math.random()),
    }));
    this.scene.add(frame, 0.35 + reach / 150, (now, age) =>
      flights.forEach(({ angle, length }, index) => {
        const flown = length * easeOut(age);
        const at = { x: x + Math.cos(angle) * flown, y: y + Math.sin(angle) * flown - age * 4 };
        paint(now as Frame<Types>, onGrid(at), index, age);
      }),
    );
  }

  #sparks(frame: Frame<Types>, from: Point, colour: string, count: number, reach: number): void {
    this.#scatter(frame, from, count, reach, (now, { x, y }, _index, age) =>
      block(now, colour, x, y, age < 0.6 ? 2 : 1),
    );
  }

  #burst(frame: Frame<Types>, from: Point, size: number): void {
    if (size > 1) this.scene.shake(frame, size);
    this.#sparks(frame, from, frame.palette.treasure, 6 * size, 12 * size);
    this.#scatter(frame, from, 3 * size, 22 + 8 * size, (now, { x, y }, index, age) => {
      const glyph = index % GLYPHS.length;
      now.pen.globalAlpha = Math.min(1, 4 - age * 4);
      drawPicture(now, `glyph ${glyph}`, GLYPHS[glyph] ?? [], x, y + 4);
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
    this.scene.shake(frame, 2);
    this.scene.add(frame, 0.4, (now, age) => {
      now.pen.globalAlpha = Math.min(1, 3 - age * 3);
      for (const { x, y } of pixels) block(frame, frame.palette.magic, x - 2, y - 2, 4);
      for (const { x, y } of pixels) block(frame, WHITE, x - 1, y - 1, 2);
    });
  }
}
