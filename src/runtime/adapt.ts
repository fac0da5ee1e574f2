import { clamp } from '../engine/math.js';
import { checkDefinition } from './checkDefinition.js';
import type { Game, GameDefinition } from './game.js';
import type { HudFigure } from './hud.js';
import { shellLabels, type GameLabel } from './labels.js';

/** The room for the HUD and for a bar of buttons, each as a fraction of the playfield's width. */
const BAR_HEIGHT = 0.11;
const MIN_HEIGHT = 420;

function levelAndLives({ rules }: GameDefinition, state: unknown): HudFigure[] {
  const status = rules.status(state);
  return (['level', 'lives'] as const).flatMap((label) => {
    const value = status[label];
    return typeof value === 'number' ? { label, value } : [];
  });
}

/** A copy that React can always render, whatever a `hud` returned. */
function copyFigure({ label, value }: HudFigure): HudFigure {
  return { label: `${label}`, value: typeof value === 'number' ? value : `${value}` };
}

function standInLabels(controls: string[]): Record<GameLabel, string> {
  const unnamed = controls.filter((control) => !(control in shellLabels));
  const names = Object.fromEntries(unnamed.map((control) => [control, control]));
  return { ...names, title: '', goal: '', helpPointer: '', helpTouch: '', helpGamepad: '' };
}

/** Makes a whole `Game` of a public definition. It takes nothing from it but its public members. */
export function adapt(definition: GameDefinition): Game {
  checkDefinition(definition);
  const { rules, size, controls = {}, palette, sounds } = definition;
  const names = Object.keys(controls);
  const barsHeight = size.width * BAR_HEIGHT * (names.length > 0 ? 2 : 1);
  const hud = (state: unknown): HudFigure[] =>
    (definition.hud?.(state) ?? levelAndLives(definition, state)).map(copyFigure);
  return {
    rules,
    size,
    controls,
    palette,
    sounds,
    labels: { ...standInLabels(names), ...definition.labels },
    layout: { ...size, height: size.height + barsHeight, minHeight: MIN_HEIGHT },
    buttons: () => names.map((control) => ({ control })),
    hud,
    summary: (state) => ({
      figures: hud(state).filter(({ label, value }) => label !== 'lives' || value !== 0),
    }),

    input(send) {
      const input = definition.input(send);
      return {
        direction: input.direction?.bind(input),
        press: (control) => input.press?.(control),
        release: (control) => input.release?.(control),
        // Inside the playfield, so that it can go straight into an action.
        pointer: ({ phase, x, y }) =>
          input.pointer?.({ phase, x: clamp(x, 0, size.width), y: clamp(y, 0, size.height) }),
      };
    },

    view() {
      const view = definition.view();
      return {
        onEvent: (event) => view.onEvent?.(event),
        draw(state, { pen, alpha, palette: colours, reducedMotion }) {
          pen.clearRect(0, 0, size.width, size.height);
          view.draw(state, { context: pen, alpha, palette: colours, reducedMotion });
        },
      };
    },
  };
}
