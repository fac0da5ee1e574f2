import { insistent } from '../engine/checkRules.js';
import { clamp, type Size } from '../engine/math.js';
import { checkDefinition } from './checkDefinition.js';
import { isRehearsal } from './drawing/rehearsal.js';
import type { GameView, View } from './drawing/view.js';
import type { Game, GameDefinition } from './game.js';
import { livesFigure, type HudFigure } from './hud.js';
import type { Controller, GameInput } from './input/controls.js';
import { shellLabels, type GameLabel } from './labels.js';

const insist = /* @__PURE__ */ insistent();

function levelAndLives({ rules }: GameDefinition, state: unknown): HudFigure[] {
  const status = rules.status(state);
  return (['level', 'lives'] as const).flatMap((label) => {
    const value = status[label];
    return typeof value === 'number' ? { label, value } : [];
  });
}

/** Copies, since a snapshot must never change. */
function checkedFigures(figures: HudFigure[], labels: object): HudFigure[] {
  insist(Array.isArray(figures), 'hud must return a list of { label, value }');
  return figures.map(({ label, value }) => {
    insist(
      label in labels || label in shellLabels,
      `hud has "${label}", which is no key of labels`,
    );
    insist(/number|string/.test(typeof value), `hud needs a number or a string for "${label}"`);
    return label === 'lives' ? livesFigure(value) : { label, value };
  });
}

function standInLabels(controls: string[]): Record<GameLabel, string> {
  const unnamed = controls.filter((control) => !(control in shellLabels));
  const names = Object.fromEntries(unnamed.map((control) => [control, control]));
  return { ...names, title: '', goal: '', helpPointer: '', helpTouch: '', helpGamepad: '' };
}

/** The whole unit that a coordinate is in, or the nearest, so that it can go straight into an action. */
const unitAt = (coordinate: number, length: number): number =>
  clamp(Math.floor(coordinate), 0, Math.ceil(length) - 1);

function controllerOf(input: GameInput, { size, rules }: GameDefinition): Controller {
  const { width, height } = size;
  insist(input, 'input must return an object');
  // It may have members of its own, but a name like `onPress` can only be meant for us.
  const misnamed = Object.keys(input).find((name) => /^on[A-Z]/.test(name));
  insist(!misnamed, `input has ${misnamed}, but takes direction, press, release and pointer`);
  const pressed = new Set<number>();
  return {
    direction: input.direction?.bind(input),
    press: (control) => input.press?.(control),
    release: (control) => input.release?.(control),
    // A game that listens for no release can only be counting presses.
    lasts: () => Boolean(rules.tick && input.release),
    pointer({ id, phase, x, y }) {
      const isOnField = x >= 0 && x <= width && y >= 0 && y <= height;
      if (phase === 'down' && isOnField) pressed.add(id);
      // A click in the margin, or with another button, is no press.
      if ((phase === 'down' || phase === 'up') && !pressed.has(id)) return;
      if (phase === 'up' || phase === 'leave') pressed.delete(id);
      input.pointer?.({ phase, x: unitAt(x, width), y: unitAt(y, height) });
    },
  };
}

function viewOf(view: GameView, { width, height }: Size): View {
  insist(typeof view?.draw === 'function', 'view must return an object with draw');
  return {
    onEvent: (event) => view.onEvent?.(event),
    draw(state, { pen, alpha, palette, reducedMotion }) {
      // Someone else's view may size what it keeps by the first canvas that it is given.
      if (isRehearsal(pen)) return;
      pen.clearRect(0, 0, width, height);
      view.draw(state, { context: pen, alpha, palette, reducedMotion });
    },
  };
}

/** Makes a whole `Game` of a public definition. */
export function adapt(definition: GameDefinition): Game {
  checkDefinition(definition);
  const { size, controls = {} } = definition;
  const names = Object.keys(controls);
  const labels = { ...standInLabels(names), ...definition.labels };
  const hud = (state: unknown): HudFigure[] =>
    checkedFigures(definition.hud?.(state) ?? levelAndLives(definition, state), labels);
  return {
    ...definition,
    labels,
    look: (palette) => ({ '--_hue': Object.values(palette)[0] }),
    buttons: names.length > 0 ? () => names.map((control) => ({ control })) : undefined,
    hud,
    summary: (state) => ({ figures: hud(state) }),
    input: (send) => controllerOf(definition.input(send), definition),
    view: () => viewOf(definition.view(), size),
  };
}
