import { isEqual } from '../../runtime/equality.js';
import type { Game } from '../../runtime/game.js';
import { livesFigure, type Figure, type Readings } from '../../runtime/hud.js';
import { costOf } from './spells.js';
import { MANA, SPECIAL } from './tuning.js';
import type { Types } from './types.js';

const ICONS = {
  special: 'M12 2v5m0 10v5M2 12h5m10 0h5M5 5l3 3m8 8 3 3M5 19l3-3m8-8 3-3',
  scroll: 'M7 4h13v4h-3v12H4v-4h3zm10 0v4M7 16h6',
  lightning: 'M14 2 5 14h6l-1 8 9-12h-6z',
  freeze: 'M12 2v20M3 7l18 10M3 17 21 7M9 4l3 2 3-2M9 20l3-2 3 2',
  shield: 'm12 3 8 3c0 8-3 13-8 15-5-2-8-7-8-15z',
  newMap: 'm3 6 6-2 6 2 6-2v14l-6 2-6-2-6 2zm6-2v14m6-12v14',
};

function manaMeter(value: number): Figure<'mana'> {
  return { label: 'mana', value, mood: 'coinop-meter', style: { '--_full': value / MANA.max } };
}

export const hud: Game<Types>['hud'] = ({ lives, level, mana, stats }) => [
  livesFigure(lives),
  manaMeter(Math.floor(mana)),
  { label: 'level', value: level },
  ...(stats.upgrades ? [{ label: 'upgrades', value: stats.upgrades } as const] : []),
];

const HOLD_STEPS = 15;
const BUTTON_STEPS = 5;
const held = /* @__PURE__ */ new WeakMap<object, [readings: Readings, until: number]>();

/**
 * In a fight the score and the mana change a dozen times a second, and showing a change costs more
 * than drawing a frame. So one is shown at once, and those that follow it wait a quarter of a second.
 */
export const paceHud: Game<Types>['paceHud'] = (run) => {
  const [readings, until = 0] = held.get(run) ?? [];
  if (run.steps < until) return readings as Readings;
  const latest = { score: run.status.score, figures: hud(run.state, {}) };
  if (!isEqual(readings, latest)) held.set(run, [latest, run.steps + HOLD_STEPS]);
  return latest;
};

/** While the figures wait, only the buttons and a round's clock can change. */
export const isHudQuiet: Game<Types>['isHudQuiet'] = (run) =>
  run.steps % BUTTON_STEPS > 0 && run.steps < (held.get(run)?.[1] ?? 0);

export const buttons: Game<Types>['buttons'] = (world) => {
  const { mana, scroll, timers, steps } = world;
  return [
    { control: 'special', icon: ICONS.special, disabled: mana < costOf(world, SPECIAL) },
    {
      control: 'scroll',
      icon: ICONS[scroll ?? 'scroll'],
      label: scroll ?? 'scroll',
      disabled: !scroll,
    },
    { control: 'newMap', icon: ICONS.newMap, disabled: timers.newMap > 0 && steps > 0 },
  ];
};

export const summary: Game<Types>['summary'] = ({ level, stats }) => ({
  ending: 'endBitten',
  figures: [
    { label: 'level', value: level },
    ...(['bugs', 'bosses', 'tiles', 'upgrades'] as const).map((label) => ({
      label,
      value: stats[label],
    })),
  ],
});

export const announce: Game<Types>['announce'] = (event, _world, text) => {
  if (event.type === 'bossArrived') return text('bossBanner');
  if (event.type === 'offered') return text('offerBanner');
  if (event.type === 'mapChanged') return text('newMap');
  if (event.type !== 'collected' || event.kind === 'mana') return undefined;
  return text('announceLoot', { loot: text(event.kind) });
};
