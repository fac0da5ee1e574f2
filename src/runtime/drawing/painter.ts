import type { Size } from '../../engine/math.js';
import { STEPS_PER_SECOND } from '../../engine/rules.js';
import type { Run } from '../../engine/run.js';
import type { Scene } from '../source.js';
import { createCanvas, scaledPenFor, type Pen } from './canvas.js';
import type { Appearance, Frame, View } from './view.js';

/** Gives a game's view its frames, its clock and its sprite cache. */
export interface Painter {
  /** Call when the canvas or the appearance has changed. With no pen, it holds no art. */
  reset(pen: Pen | null, appearance: Appearance): void;
  /** Moves the view's clock on by one step. */
  advance(scene: Scene): void;
  notify(scene: Scene, events: { type: string }[]): void;
  /** With no `alpha` it redraws the moment last drawn. Returns whether the view is still moving. */
  draw(scene: Scene, alpha?: number): boolean;
}

type Tools = Pick<Frame, 'pen' | 'scale' | 'snap' | 'sprite' | 'stamp'>;

type Sprites = Map<string, { canvas: HTMLCanvasElement; subject?: object }>;

function toolsFor(pen: Pen, size: Size, sprites: Sprites): Tools {
  const scaleX = pen.canvas.width / size.width;
  const scaleY = pen.canvas.height / size.height;
  const snap: Frame['snap'] = (x, y) => [
    Math.round(x * scaleX) / scaleX,
    Math.round(y * scaleY) / scaleY,
  ];
  return {
    pen,
    scale: scaleX,
    snap,
    sprite(key, width, height, paint, subject) {
      const kept = sprites.get(key);
      if (kept && kept.subject === subject) return kept.canvas;
      const canvas =
        kept?.canvas ??
        createCanvas(Math.ceil(width * scaleX) || 1, Math.ceil(height * scaleY) || 1);
      // Stretched to its whole pixels, so that a full picture leaves no part-covered edge.
      const spritePen = scaledPenFor(canvas, width, height);
      if (spritePen) paint(spritePen);
      sprites.set(key, { canvas, subject });
      return canvas;
    },
    stamp(sprite, x, y) {
      const [left, top] = snap(x, y);
      pen.drawImage(sprite, left, top, sprite.width / scaleX, sprite.height / scaleY);
    },
  };
}

export function createPainter(size: Size): Painter {
  const sprites: Sprites = new Map();
  let frame: Frame | undefined;
  let hasPen = false;
  let shown: { run: Run; view: View; steps: number } | undefined;

  function show({ game, run }: Scene): NonNullable<typeof shown> {
    if (shown?.run !== run) {
      shown = { run, view: game.view(), steps: 0 };
      if (frame) frame.time = 0;
    }
    return shown;
  }

  return {
    reset(pen, appearance) {
      // A canvas is a small object to the garbage collector, which is in no hurry to free its pixels.
      for (const { canvas } of sprites.values()) canvas.width = 0;
      sprites.clear();
      hasPen = Boolean(pen);
      if (!pen) return;
      // It stays one object, so that an effect which keeps it never paints at an old scale.
      const moment = frame ?? { alpha: 0, time: 0, isTitle: true };
      frame = Object.assign(moment, appearance, toolsFor(pen, size, sprites));
    },
    advance(scene) {
      show(scene).steps++;
    },
    notify(scene, events) {
      const { view, run } = show(scene);
      if (frame) for (const event of events) view.onEvent?.(event, run.state, frame);
    },
    draw(scene, alpha) {
      const { view, run, steps } = show(scene);
      if (!frame || !hasPen) return false;
      const { pen } = frame;
      frame.isTitle = scene.isTitle;
      // A finished run takes no more steps, so there is nothing left to interpolate.
      frame.alpha = run.status.over ? 1 : (alpha ?? frame.alpha);
      if (alpha !== undefined)
        frame.time = Math.max(frame.time, (steps + alpha) / STEPS_PER_SECOND);
      pen.save();
      try {
        return view.draw(run.state, frame) === true;
      } finally {
        pen.restore();
      }
    },
  };
}
