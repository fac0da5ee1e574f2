import { callHost } from '../../engine/problems.js';
import type { GameProps } from '../props.js';
import type { GameId } from './catalog.js';
import type { ArcadeProps } from './props.js';

const ARCADES_OWN =
  /^(ref|games|defaultGame|onGameChange|gameProps|labels|className|style|id|aria-.*|data-.*)$/;

/** The props that one game gets: those that pass through, and then its own. */
export function propsFor(id: GameId, props: ArcadeProps): GameProps {
  const merged = Object.fromEntries(
    Object.entries(props).filter(([name]) => !ARCADES_OWN.test(name)),
  );
  for (const [name, own] of Object.entries(props.gameProps?.[id] ?? {})) {
    const shared = merged[name];
    if (own === undefined) continue;
    if (typeof shared === 'function' && typeof own === 'function') {
      merged[name] = (event: unknown): void => {
        callHost(own, event);
        callHost(shared, event);
      };
    } else merged[name] = name === 'keys' || name === 'features' ? { ...shared, ...own } : own;
  }
  return merged;
}
