import { showBanner, Effects } from '../../runtime/drawing/effects.js';
import { onDemand } from '../../runtime/drawing/onDemand.js';
import { box } from '../../runtime/drawing/shapes.js';
import type { Frame, View } from '../../runtime/drawing/view.js';
import { CLOCK_TOP, FIELD, INK, MIDDLE } from './art/picture.js';
import { scenery } from './art/scenery.js';
import type { Types } from './types.js';
import { drawClock } from './view/clock.js';
import { drawFrog } from './view/frog.js';
import { drawFireflies, drawHomes } from './view/homes.js';
import { drawLanes } from './view/lanes.js';
import { createStage } from './view/stage.js';

export function createView(): View<Types> {
  const effects = new Effects();
  const decorations = { effects, bonuses: 0 };
  const loadDecorations = onDemand(() => import('./view/decorations.js'));
  let bannerLevel = 0;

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
    onEvent: (event, state, frame) => loadDecorations()?.decorate(decorations, event, state, frame),

    draw(state, frame) {
      if (!frame.isTitle) loadDecorations();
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
