import type { Session } from '../session/session.js';
import type { Source } from '../source.js';
import type { OnStep } from './demo.js';

export type DemoState = 'none' | 'stopped' | 'wanted';

export function demoStateOf(
  { config, state }: Session,
  reducedMotion: boolean,
  isStopped: boolean,
): DemoState {
  if (!config.demo || state !== 'ready' || reducedMotion) return 'none';
  return isStopped ? 'stopped' : 'wanted';
}

/** Gives the demo while it is wanted, once its code has loaded. */
export type DemoSwitch = (isWanted: boolean, isSeen: boolean) => Source | undefined;

export function createDemoSwitch(session: Session, onStep: OnStep): DemoSwitch {
  let loaded: DemoSwitch | undefined;
  let wasWanted = false;
  return (isWanted, isSeen) => {
    if (isWanted && !wasWanted && !loaded) {
      Promise.all([import('./demo.js'), session.game.loadBot?.()]).then(
        ([{ followDemo }, bot]) => {
          loaded = followDemo(session, onStep, bot?.createBot);
          session.transact();
        },
        (cause: unknown) => session.reportProblem('render', 'The demo could not be loaded.', cause),
      );
    }
    wasWanted = isWanted;
    return loaded?.(isWanted, isSeen);
  };
}
