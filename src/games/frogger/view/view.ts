import { shade } from '../../../engine/drawing/colour.js';
import { Effects, stampCaption } from '../../../engine/drawing/effects.js';
import { box } from '../../../engine/drawing/shapes.js';
import type { Frame, View } from '../../../engine/drawing/view.js';
import { clamp, type Point } from '../../../engine/math.js';
import { STEPS_PER_SECOND } from '../../../engine/rules.js';
import { firefly, fly, happyFrog } from '../art/frogs.js';
import { CLOCK_TOP, FIELD, INK, toField, WHITE } from '../art/picture.js';
import { lurker } from '../art/river.js';
import { scenery } from '../art/scenery.js';
import { HOMES, ROWS, TICKING_SECONDS, VISIT } from '../tuning.js';
import type { Crossing, CrossingEvent, Types } from '../types.js';
import { drawFrog, graveOf, isPosing, isSplash } from './frog.js';
import { drawLanes } from './lanes.js';
import { createStage, type Stage } from './stage.js';

const MIDDLE = { x: FIELD.width / 2, y: FIELD.height / 2 };
const CLOCK_BAR = { left: 78, width: FIELD.width - 126 };
/** Steps in which a visitor grows into view, and shrinks out of it. */
const VISITOR_ENTRY = 12;

function padOf(home: number): Point {
  return toField({ x: HOMES[home] ?? 0, y: ROWS.homes });
}

function drawHomes(stage: Stage, state: Crossing): void {
  const { homes, visitor } = state;
  const isCheering = homes.every(Boolean) && !stage.frame.reducedMotion;
  homes.forEach((isFilled, home) => {
    const { x, y } = padOf(home);
    const jump = isCheering ? Math.abs(Math.sin(stage.frame.time * 7 - home)) * 10 : 0;
    if (isFilled || (isPosing(stage, state) && home % 2)) stage.show(happyFrog, { x, y: y - jump });
  });
  if (!visitor || visitor.age < 0) return;

  const { kind, home, age } = visitor;
  const scale = clamp(Math.min(age, VISIT.steps - age) / VISITOR_ENTRY, 0, 1);
  const gape = age < VISIT.warning ? null : stage.sway(6);
  if (kind === 'fly') stage.show(fly(stage.cycle(2, 12)), padOf(home), { scale });
  else stage.show(lurker(gape), padOf(home), { scale, heading: Math.PI / 2 });
}

/** They dance round the empty homes, which would otherwise be hard to find in the dark. */
function drawFireflies({ frame, show }: Stage, { homes }: Crossing): void {
  const time = frame.reducedMotion ? 0 : frame.time;
  homes.forEach((isFilled, home) => {
    const { x, y } = padOf(home);
    for (let index = 0; index < 3 && !isFilled; index++) {
      const angle = time * 0.8 + index * 2.1 + home;
      show(firefly, {
        x: x + Math.cos(angle) * 21,
        y: y + Math.sin(angle + Math.sin(time) / 2) * 17,
      });
    }
  });
}

function drawClock(frame: Frame<Types>, { frog, timeLimit }: Crossing): void {
  const { pen, palette } = frame;
  const { left, width } = CLOCK_BAR;
  const y = (CLOCK_TOP + FIELD.height) / 2;
  const seconds = Math.ceil(frog.clock / STEPS_PER_SECOND);
  const colour = seconds > TICKING_SECONDS ? palette.player : shade(palette.hazard, 0.15);
  box(pen, '#00000066', left - 2, y - 7, width + 4, 14, 7);
  box(pen, colour, left, y - 5, (width * frog.clock) / timeLimit, 10, 5);

  const write = (words: string, ink: string, x: number, room: number): void =>
    stampCaption(frame, words, { x: x + room / 2, y: y + 1 }, 15, ink, room - 12);
  write(frame.text('time'), WHITE, 0, left);
  write(frame.text(seconds), colour, left + width, FIELD.width - left - width);
}

export function createView(): View<Types> {
  const effects = new Effects();
  /** How many scores have been shown for this frog's homecoming, each below the last. */
  let bonuses = 0;
  let bannerLevel = 0;

  function onEvent(event: CrossingEvent, state: Crossing, frame: Frame<Types>): void {
    const { palette, text } = frame;
    const at = graveOf(state.frog);
    const spray = (colour: string, count: number, reach: number, from = at): void =>
      effects.burst(frame, from, { colours: [colour, WHITE], count, reach, size: 3 + reach / 14 });

    if (event.type === 'boarded')
      spray(shade(palette.water, 0.6), 5, 30, { x: at.x, y: at.y + 16 });
    else if (event.type === 'pickedUp') spray(palette.companion, 14, 44);
    else if (event.type === 'blocked') effects.shake(frame, 1.5);
    else if (event.type === 'extraLife') effects.float(frame, MIDDLE, text('extraLife'), 28);
    else if (event.type === 'homed') {
      bonuses = 0;
      spray(palette.accent, 20, 60, padOf(event.home));
    } else if (event.type === 'lifeLost') {
      if (isSplash(event.cause)) spray(shade(palette.water, 0.6), 20, 56);
      else if (event.cause !== 'time') effects.shake(frame, 5);
    } else if (event.type === 'score' && event.reason !== 'hop') {
      const points = `+${text(event.delta)}`;
      if (event.at) {
        const { x, y } = toField(event.at);
        const colour = bonuses > 1 ? palette.accent : WHITE;
        effects.float(frame, { x, y: y + 56 + bonuses++ * 21 }, points, 19, colour);
      } else effects.banner(frame, FIELD, `${text('allHome')} ${points}`, palette.accent);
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
    effects.banner(frame, FIELD, frame.text('levelBanner', { level }));
  }

  return {
    onEvent,

    draw(state, frame) {
      const stage = createStage(frame, state.level);
      if (state.level !== bannerLevel && !frame.isTitle) openLevel(frame, state.level);
      effects.applyShake(frame);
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
