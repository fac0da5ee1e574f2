import type { Pen } from './drawing/canvas.js';
import type { Menus } from './input/controls.js';
import type { ToLogical } from './input/pointers.js';
import type { ReportProblem } from './problems.js';
import type { Settings } from './storage/settings.js';

/** All that React can do to a game. They may come in any order, and one that makes no sense does nothing. */
export interface Commands {
  /** The host's latest props. */
  configure(props: object): void;
  /** Puts the game on a page. Returns the function that takes it off, after which it can be put back. */
  attach(root: HTMLElement, menus: Menus): () => void;
  /** Returns the function to stop listening. */
  attachPointers(stage: HTMLElement, toLogical: ToLogical): () => void;
  /** The canvas is ready, or has been cleared. */
  setPen(pen: Pen | null): void;
  /** Lets 1/60 s pass on the playfield. */
  step(): void;
  draw(alpha: number): void;

  start(): void;
  pause(): void;
  resume(): void;
  restart(): void;
  quit(): void;
  cancelNewGame(): void;
  /** Takes one choice of the game's own prompt. */
  answer(action: { type: string }): void;
  changeSettings(changes: Partial<Settings>): void;
  setDemoStopped(isStopped: boolean): void;

  /** Holds a control down until `release` is given the same `source`. */
  press(control: string, source: string): void;
  release(source: string): void;
  /** Runs what a click asks for, unless the click was meant for the run that has just ended. */
  click(onPress: () => void): void;
  /** Gives the root the keyboard, without scrolling. */
  focus(): void;

  reportProblem: ReportProblem;
  /** Rendering has thrown. */
  fail(cause: unknown): void;
}
