'use client';

import { useState, type ReactElement } from 'react';
import { focusedIn } from '../../engine/input/menus.js';
import { callHost } from '../../engine/problems.js';
import { createReader, flag, oneOf, words, type Spec } from '../../engine/props/specs.js';
import { useComplaints } from '../../hooks/useComplaints.js';
import { useBrowserLayoutEffect } from '../../hooks/useLatest.js';
import { armour } from '../../hooks/useStyles.js';
import { Icon } from '../Icon.js';
import { rootAttributes } from '../rootAttributes.js';
import { Placeholder, Sizer } from '../Sizer.js';
import { Surface } from '../Surface.js';
import { useSurface } from '../useSurface.js';
import css from './arcade.css?inline';
import { catalog, type GameId } from './catalog.js';
import { GameCard } from './GameCard.js';
import { Loading } from './Loading.js';
import { propsFor } from './passThrough.js';
import { arcadeLabels, type ArcadeLabel, type ArcadeProps } from './props.js';
import { useLoadedGame } from './useLoadedGame.js';

const LAYOUT = { width: 4, height: 3, minHeight: 420 };
const BACK_ICON = 'm15 5-7 7 7 7';

// Unarmoured, like the other rules for a root, so that the host's classes win.
const arcadeCss = (): string =>
  `div:where(.coinop-root:has(>.coinop-back)){display:flex;flex-direction:column}${armour(css)}`;

function listOf(ids: GameId[]): Spec<GameId[]> {
  return {
    allowed: `a list of some of ${ids.join(', ')}`,
    parse(value) {
      const listed = [value].flat().map(oneOf(ids).parse);
      const isGood = listed.length > 0 && !listed.includes(undefined);
      return isGood ? [...new Set(listed as GameId[])] : undefined;
    },
  };
}

/** A picker with a picture and the best score of each game. A game loads only when it is chosen. */
export function Arcade(props: ArcadeProps): ReactElement {
  const complaints: string[] = [];
  const read = createReader(props, complaints);
  const allIds = Object.keys(catalog) as GameId[];
  const ids = read('games', listOf(allIds), allIds);
  const titles = allIds.map((id) => [
    id,
    words.parse(props.gameProps?.[id]?.labels?.title) ?? catalog[id].title,
  ]);
  const labels = { ...arcadeLabels, ...Object.fromEntries(titles) } as Record<ArcadeLabel, string>;
  const { rootRef, isMounted, isDark, text } = useSurface(props, complaints, labels, arcadeCss);

  const defaultGame = read('defaultGame', oneOf(ids), null);
  /** `left` is the game that the player came back from. Focus moves only once the player has acted. */
  const [choice, setChoice] = useState({
    game: defaultGame,
    left: null as GameId | null,
    takesFocus: read('autoFocus', flag, false),
  });
  const id = choice.game && ids.includes(choice.game) ? choice.game : null;
  const { Game, hasFailed, retry } = useLoadedGame(id, props);
  useComplaints(complaints);

  useBrowserLayoutEffect(() => {
    const root = rootRef.current;
    if (!choice.takesFocus || !root || Game) return;
    const wanted = root.querySelector<HTMLElement>(`.coinop-primary, [value="${choice.left}"]`);
    if (hasFailed && !focusedIn(root)) return;
    (wanted ?? root.querySelector('button'))?.focus({ preventScroll: true });
  }, [rootRef, isMounted, choice, Game, hasFailed]);

  // While a game was loading, the player may have moved on to something else on the page.
  const isFocusWaiting =
    choice.takesFocus && Boolean(rootRef.current && focusedIn(rootRef.current));
  const autoFocus = (id && props.gameProps?.[id]?.autoFocus) ?? isFocusWaiting;

  function choose(game: GameId | null): void {
    setChoice({ game, left: id, takesFocus: true });
    callHost(props.onGameChange, { game });
  }

  return (
    <div role="group" aria-label={text('title')} {...rootAttributes(props)} ref={rootRef}>
      {isMounted && id && (
        <Surface isDark={isDark} className="coinop-back">
          <button type="button" onClick={() => choose(null)}>
            <Icon path={BACK_ICON} />
            {text('allGames')}
          </button>
        </Surface>
      )}
      {!isMounted ? (
        <Placeholder layout={LAYOUT} />
      ) : id && Game ? (
        <Game key={id} {...propsFor(id, props)} autoFocus={autoFocus} />
      ) : (
        <div className="coinop-root">
          <Sizer layout={LAYOUT} />
          <Surface isDark={isDark} className="coinop-fill">
            {id ? (
              <Loading title={text(id)} {...{ text, hasFailed, retry }} />
            ) : (
              <div className="coinop-picker">
                {ids.map((game) => (
                  <GameCard
                    key={game}
                    {...{ game, text }}
                    gameProps={propsFor(game, props)}
                    onChoose={() => choose(game)}
                  />
                ))}
              </div>
            )}
          </Surface>
        </div>
      )}
    </div>
  );
}
