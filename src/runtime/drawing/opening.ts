import { readOptions } from '../../engine/options.js';
import { createReader } from '../../engine/reader.js';
import { Run } from '../../engine/run.js';
import type { Game } from '../game.js';
import { listen, stopAll } from '../listen.js';
import { NEAR } from '../page/magnification.js';
import { readConfig } from '../props/config.js';
import { followAppearance } from './appearance.js';
import { penFor, scaledPenFor } from './canvas.js';
import { createPainter } from './painter.js';

/** The picture's longer side, in device pixels: enough for a large card on a dense screen. */
const SIDE = 720;
const BLURRED_SIDE = 3;
const STILL_PAGE = { isDark: false, reducedMotion: true, language: '', font: 'sans-serif' };

/** Draws the state that a game opens in, as its picture in the Arcade. */
function drawOpening(canvas: HTMLCanvasElement, game: Game, props: object): void {
  const { rules, size } = game;
  const config = readConfig(game, props);
  const { options } = readOptions(rules.options, createReader(props, []));
  const difficulty = config.difficulty ?? 'normal';
  const run = new Run(rules, { ...options, difficulty }, config.seed ?? rules.id);

  const scale = SIDE / Math.max(size.width, size.height);
  canvas.width = Math.round(size.width * scale);
  canvas.height = Math.round(size.height * scale);
  const pen = scaledPenFor(canvas, size.width, size.height);
  if (!pen) return;
  const painter = createPainter(size);
  painter.reset(pen, followAppearance()(config, STILL_PAGE));
  painter.draw({ game, run, isTitle: true });
}

/** Fills the card round a picture of another shape. So few pixels blur when they are stretched. */
function drawBlurred(canvas: HTMLCanvasElement, picture: HTMLCanvasElement): void {
  canvas.width = canvas.height = BLURRED_SIDE;
  const pen = penFor(canvas);
  if (!pen) return;
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(picture, 0, 0, BLURRED_SIDE, BLURRED_SIDE);
}

/** Draws a card when it first comes near view, and after a lost context. Returns the function to stop. */
export function showOpening(
  picture: HTMLCanvasElement | null,
  backdrop: HTMLCanvasElement | null,
  game: Game,
  props: object,
  onFailure: (cause: unknown) => void,
): (() => void) | undefined {
  if (!picture || !backdrop) return undefined;
  const draw = (): void => {
    observer?.disconnect();
    try {
      drawOpening(picture, game, props);
      drawBlurred(backdrop, picture);
    } catch (cause) {
      onFailure(cause);
    }
  };

  const observer =
    globalThis.IntersectionObserver &&
    new IntersectionObserver((entries) => entries.at(-1)?.isIntersecting && draw(), {
      rootMargin: NEAR,
      scrollMargin: NEAR,
    });
  if (observer) observer.observe(picture);
  else draw();
  return stopAll(
    () => observer?.disconnect(),
    ...[picture, backdrop].map((canvas) => listen(canvas, { contextrestored: draw })),
  );
}
