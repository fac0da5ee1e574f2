import type { Game } from '../game.js';
import { STEPS_PER_SECOND } from '../rules.js';
import type { Run } from '../run.js';
import { createCanvas, penFor, type Pen } from './canvas.js';
import type { Frame, Look, View } from './view.js';

/** Gives a game's view its frames, its clock and its sprite cache. */
export class Painter {
  readonly #game: Game;
  #frame: Frame | null = null;
  #shown: { run: Run; view: View; steps: number } | undefined;

  constructor(game: Game) {
    this.#game = game;
  }

  /** Call when the canvas or the look has changed. */
  reset(pen: Pen | null, look: Look): void {
    if (!pen) return;
    const sprites = new Map<string, HTMLCanvasElement>();
    const scaleX = pen.canvas.width / this.#game.field.width;
    const scaleY = pen.canvas.height / this.#game.field.height;
    const snap: Frame['snap'] = (x, y) => [
      Math.round(x * scaleX) / scaleX,
      Math.round(y * scaleY) / scaleY,
    ];
    this.#frame = {
      alpha: 0,
      time: 0,
      isTitle: true,
      ...this.#frame,
      ...look,
      pen,
      scale: scaleX,
      snap,
      sprite(key, width, height, paint) {
        let sprite = sprites.get(key);
        if (!sprite) {
          sprite = createCanvas(Math.ceil(width * scaleX) || 1, Math.ceil(height * scaleY) || 1);
          const spritePen = penFor(sprite);
          // Stretched to its whole pixels, so that a full picture leaves no part-covered edge.
          spritePen?.scale(sprite.width / width, sprite.height / height);
          if (spritePen) paint(spritePen);
          sprites.set(key, sprite);
        }
        return sprite;
      },
      stamp(sprite, x, y) {
        const [left, top] = snap(x, y);
        pen.drawImage(sprite, left, top, sprite.width / scaleX, sprite.height / scaleY);
      },
    };
  }

  /** Moves the view's clock on by one step. */
  advance(run: Run): void {
    this.#show(run).steps++;
  }

  notify(run: Run, events: { type: string }[]): void {
    const { view } = this.#show(run);
    if (this.#frame) for (const event of events) view.onEvent(event, run.state, this.#frame);
  }

  /** With no `alpha` it redraws the moment last drawn. Returns whether the view is still moving. */
  draw(run: Run, isTitle: boolean, alpha?: number): boolean {
    const { view, steps } = this.#show(run);
    const frame = this.#frame;
    if (!frame) return false;
    frame.isTitle = isTitle;
    // A finished run takes no more steps, so there is nothing left to interpolate.
    frame.alpha = run.summary.over ? 1 : (alpha ?? frame.alpha);
    if (alpha !== undefined) frame.time = Math.max(frame.time, (steps + alpha) / STEPS_PER_SECOND);
    frame.pen.save();
    try {
      return view.draw(run.state, frame);
    } finally {
      frame.pen.restore();
    }
  }

  #show(run: Run): { view: View; steps: number } {
    if (this.#shown?.run !== run) {
      this.#shown = { run, view: this.#game.createView(), steps: 0 };
      if (this.#frame) this.#frame.time = 0;
    }
    return this.#shown;
  }
}
