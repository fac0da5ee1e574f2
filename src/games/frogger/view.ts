import { showBanner, Effects } from '../../runtime/drawing/effects.js';
import { decorateOnDemand } from '../../runtime/drawing/onDemand.js';
import { box } from '../../runtime/drawing/shapes.js';
import type { Frame, View } from '../../runtime/drawing/view.js';
import { CLOCK_TOP, FIELD, INK, toField, WHITE } from './art/picture.js';
import { scenery } from './art/scenery.js';
import type { Crossing, CrossingEvent, Types } from './types.js';
import { drawClock } from './view/clock.js';
import { drawFrog } from './view/frog.js';
import { drawFireflies, drawHomes } from './view/homes.js';
import { drawLanes } from './view/lanes.js';
import { createStage } from './view/stage.js';

const MIDDLE = { x: FIELD.width / 2, y: FIELD.height / 2 };

export function createView(): View<Types> {
  const effects = new Effects();
  const decorate = decorateOnDemand(() => import('./view/decorations.js'));
  /** How many scores have been shown for this frog's homecoming, each below the last. */
  let bonuses = 0;
  let bannerLevel = 0;

  function onEvent(event: CrossingEvent, state: Crossing, frame: Frame<Types>): void {
    const { palette, text } = frame;
    decorate(effects, event, state, frame);
    if (event.type === 'extraLife') effects.float(frame, MIDDLE, text('extraLife'), 28);
    else if (event.type === 'homed') bonuses = 0;
    else if (event.type === 'score' && event.reason !== 'hop') {
      const points = `+${text(event.delta)}`;
      if (event.at) {
        const { x, y } = toField(event.at);
        const colour = bonuses > 1 ? palette.accent : WHITE;
        effects.float(frame, { x, y: y + 56 + bonuses++ * 21 }, points, 19, colour);
      } else showBanner(effects, frame, FIELD, `${text('allHome')} ${points}`, palette.accent);
    }
  }

  function openLevel(frame: Frame<Types>, level: number): void {
    // The lanes are all new, so they fade in rather than jump.
    if (bannerLevel > 0) {
      effects.add(frame, 0.4, ({ pen }, age) => {
        pen.globalAlpha = 1 - age;
        box(pen, INK, 0, 0, FIELD.width, CLOCK_TOP);
      });
    }
    bannerLevel = level;
    showBanner(effects, frame, FIELD, frame.text('levelBanner', { level }));
  }

  return {
    onEvent,

    draw(state, frame) {
      const stage = createStage(frame, state.level);
      if (state.level !== bannerLevel && !frame.isTitle) openLevel(frame, state.level);
      effects.applyShake?.(frame);
      stage.show(scenery, MIDDLE);
      // A flattened frog lies under the traffic.
      const isFlattened = state.death === 'vehicle';
      if (isFlattened) drawFrog(stage, state);
      drawLanes(stage, state);
      if (stage.isLit) drawFireflies(stage, state);
      drawHomes(stage, state);
      if (!isFlattened) drawFrog(stage, state);
      drawClock(frame, state);
      effects.draw(frame);
      // The rules play a death out before the run ends, so nothing is left to finish.
      return false;
    },
  };
}
