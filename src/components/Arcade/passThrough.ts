import { callHost, warnOnce } from '../../runtime/problems.js';
import type { GameProps } from '../common/props.js';
import type { AnyArcadeProps } from './props.js';

const ARCADES_OWN =
  /^(ref|games|defaultGame|onGameChange|gameProps|labels|className|style|id|aria-.*|data-.*)$/;

/** The props that one game gets: those that pass through, and then its own. */
export function propsFor(id: string, props: AnyArcadeProps): GameProps {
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

/** Tells the host of a game that has failed before it could be mounted, and so cannot say so itself. */
export function reportFailure(id: string, props: GameProps, what: string, cause: unknown): void {
  const { onError, difficulty = 'normal', seed = '' } = props;
  const message = `${id} could not be ${what}.`;
  if (!onError) warnOnce('render', message, cause);
  callHost(onError, { game: id, difficulty, seed: `${seed}`, kind: 'render', message, cause });
}
