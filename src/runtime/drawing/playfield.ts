import { watchValue } from '../equality.js';
import { FrameLoop } from '../loop.js';
import type { Source } from '../source.js';
import type { Pen } from './canvas.js';
import { Painter } from './painter.js';
import type { Appearance } from './view.js';

/** Steps and draws a source. It draws only when something has changed or is moving. */
export class Playfield {
  readonly #painter: Painter;
  readonly #guard: (work: () => void) => void;
  readonly #hasNewScene = watchValue();
  /** Lets the view finish an animation while no time passes in the rules, with no React render. */
  readonly #settling: FrameLoop;
  #source: Source;
  #pen: Pen | null = null;
  #appearance: Appearance | undefined;
  #isSeen = false;
  #needsDrawing = false;

  constructor(source: Source, guard: (work: () => void) => void) {
    this.#source = source;
    this.#guard = guard;
    this.#painter = new Painter(source.game.size);
    this.#settling = new FrameLoop({
      update: () => guard(() => this.#painter.advance(this.#source)),
      render: this.draw,
    });
  }

  /** The canvas is new, or has been cleared by a resize. */
  setPen(pen: Pen | null): void {
    this.#pen = pen;
    this.#appearance = undefined;
  }

  hear(source: Source, events: { type: string }[]): void {
    this.#painter.notify(source, events);
    this.#needsDrawing ||= source.speed === 0;
  }

  settle(source: Source, appearance: Appearance, isSeen: boolean): void {
    this.#source = source;
    this.#isSeen = isSeen;
    if (this.#pen && appearance !== this.#appearance) {
      this.#appearance = appearance;
      this.#painter.reset(this.#pen, appearance);
      this.#needsDrawing = true;
    }
    const isNew = this.#hasNewScene([source.run, source.isFrozen, source.speed, isSeen]);
    if (isNew || this.#needsDrawing) this.#paint();
  }

  readonly step = (): void =>
    this.#guard(() => {
      this.#painter.advance(this.#source);
      this.#source.step();
    });

  readonly draw = (alpha: number): void =>
    this.#guard(() => this.#paint(this.#source.isFrozen ? undefined : alpha));

  /** The game has left the page, for now. */
  stop(): void {
    this.#isSeen = false;
    this.#needsDrawing = true;
    this.#settling.setRunning(false);
  }

  #paint(alpha?: number): void {
    const source = this.#source;
    this.#needsDrawing = false;
    const isMoving = this.#painter.draw(source, alpha);
    this.#settling.setRunning(isMoving && this.#isSeen && source.speed === 0 && !source.isFrozen);
  }
}
