import type { Standing } from './daily/contract.js';
import type { Appearance, Skin } from './drawing/view.js';
import type { Session } from './session/session.js';
import { whenWanted } from './whenWanted.js';

/** The `sprites` and `daily` props, whose code is fetched only by a page that gives them. */
export interface Extras {
  settleSkin(): Skin | undefined;
  settleDaily(appearance: Appearance): Standing | undefined;
  disconnect(): void;
}

export function followExtras(session: Session): Extras {
  const { game, lineup } = session;
  const wardrobeIf = whenWanted(session, 'sprites', async () =>
    (await game.loadSkin?.())?.openWardrobe(session.transact, session.reportProblem),
  );
  const dailyIf = whenWanted(session, 'daily', () =>
    import('./daily/daily.js').then((loaded) => loaded.createDaily(session)),
  );
  return {
    settleSkin() {
      const { sprites } = session.config.extras;
      return wardrobeIf(Boolean(sprites))?.settle(sprites, session.state === 'playing');
    },
    settleDaily(appearance) {
      lineup.daily = dailyIf(session.isDailyDue && (session.owedStart ?? true));
      return lineup.daily?.settle(appearance);
    },
    disconnect() {
      wardrobeIf(false)?.disconnect();
      lineup.daily?.sleep();
    },
  };
}
