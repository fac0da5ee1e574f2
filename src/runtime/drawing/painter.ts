import type { Size } from '../../engine/math.js';
import { STEPS_PER_SECOND } from '../../engine/rules.js';
import type { Run } from '../../engine/run.js';
import type { Scene } from '../source.js';
import { createCanvas, penFor, type Pen } from './canvas.js';
import type { Appearance, Frame, View } from './view.js';

/** Gives a game's view its frames, its clock and its sprite cache. */
export class Painter {
  readonly #size: Size;
  #frame: Frame | null = null;
  #shown: { run: Run; view: View; steps: number } | undefined;

  constructor(size: Size) {
    this.#size = size;
  }

  /** Call when the canvas or the appearance has changed. */
  reset(pen: Pen, appearance: Appearance): void {
    const sprites = new Map<string, HTMLCanvasElement>();
    const scaleX = pen.canvas.width / this.#size.width;
    const scaleY = pen.canvas.height / this.#size.height;
    const snap: Frame['snap'] = (x, y) => [
      Math.round(x * scaleX) / scaleX,
      Math.round(y * scaleY) / scaleY,
    ];
    this.#frame = {
      alpha: 0,
      time: 0,
      isTitle: true,
      ...this.#frame,
      ...appearance,
      pen,
      context: pen,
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
  advance(scene: Scene): void {
    this.#show(scene).steps++;
  }

  notify(scene: Scene, events: { type: string }[]): void {
    const { view } = this.#show(scene);
    if (!this.#frame) return;
    for (const event of events) view.onEvent?.(event, scene.run.state, this.#frame);
  }

  /** With no `alpha` it redraws the moment last drawn. Returns whether the view is still moving. */
  draw(scene: Scene, alpha?: number): boolean {
    const { view, steps, run } = this.#show(scene);
    const frame = this.#frame;
    if (!frame) return false;
    frame.isTitle = scene.isTitle;
    // A finished run takes no more steps, so there is nothing left to interpolate.
    frame.alpha = run.status.over ? 1 : (alpha ?? frame.alpha);
    if (alpha !== undefined) frame.time = Math.max(frame.time, (steps + alpha) / STEPS_PER_SECOND);
    frame.pen.save();
    try {
      if (!scene.game.coversCanvas) frame.pen.clearRect(0, 0, this.#size.width, this.#size.height);
      return view.draw(run.state, frame) === true;
    } finally {
      frame.pen.restore();
    }
  }

  #show({ game, run }: Scene): { run: Run; view: View; steps: number } {
    if (this.#shown?.run !== run) {
      this.#shown = { run, view: game.view(), steps: 0 };
      if (this.#frame) this.#frame.time = 0;
    }
    return this.#shown;
  }
}
