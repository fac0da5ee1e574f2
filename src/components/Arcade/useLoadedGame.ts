import { useEffect, useState, type ComponentType } from 'react';
import { callHost, warnOnce } from '../../engine/problems.js';
import { useLatest } from '../../hooks/useLatest.js';
import type { GameProps } from '../props.js';
import { catalog, type GameId } from './catalog.js';
import { propsFor } from './passThrough.js';
import type { ArcadeProps } from './props.js';

interface LoadedGame {
  Game?: ComponentType<GameProps>;
  hasFailed?: boolean;
  retry(): void;
}

export function useLoadedGame(id: GameId | null, props: ArcadeProps): LoadedGame {
  const [tries, setTries] = useState(0);
  const [outcome, setOutcome] = useState<Omit<LoadedGame, 'retry'> & { id?: GameId }>({});
  const latestProps = useLatest(props);

  useEffect(() => {
    if (!id) return;
    let isWanted = true;
    catalog[id].load().then(
      (Game) => isWanted && setOutcome({ id, Game: Game as ComponentType<GameProps> }),
      (cause: unknown) => {
        if (!isWanted) return;
        setOutcome({ id, hasFailed: true });
        const { onError, difficulty = 'normal', seed = '' } = propsFor(id, latestProps.current);
        const message = `${id} could not be loaded.`;
        if (!onError) warnOnce('render', message, cause);
        callHost(onError, {
          game: id,
          difficulty,
          seed: `${seed}`,
          kind: 'render',
          message,
          cause,
        });
      },
    );
    return () => {
      isWanted = false;
      // A loaded game is kept, or hiding the Arcade in an Activity would end its run.
      setOutcome((last) => (last.hasFailed ? {} : last));
    };
  }, [id, tries, latestProps]);

  return { ...(outcome.id === id && outcome), retry: () => setTries(tries + 1) };
}
