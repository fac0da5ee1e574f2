import { useEffect, useRef, type ReactElement } from 'react';
import type { Poster } from '../../runtime/drawing/poster.js';
import type { Game } from '../../runtime/game.js';
import type { GameProps } from '../common/props.js';
import { reportFailure } from './passThrough.js';

export function PosterPicture({ poster }: { poster: Poster }): ReactElement {
  return (
    <svg viewBox="0 0 160 120" preserveAspectRatio="xMidYMid slice" aria-hidden>
      {Object.entries(poster).map(([layer, { colour, path, stroke }]) => (
        <path
          key={layer}
          d={path}
          fill={stroke ? 'none' : colour}
          stroke={stroke ? colour : 'none'}
          strokeWidth={stroke}
          strokeLinecap="round"
          strokeLinejoin="round"
        />
      ))}
    </svg>
  );
}

/** A site's own game as it opens, drawn once, with the props that it has when its card appears. */
export function Opening({ game, gameProps }: { game: Game; gameProps: GameProps }): ReactElement {
  const picture = useRef<HTMLCanvasElement>(null);
  const backdrop = useRef<HTMLCanvasElement>(null);
  const { current: firstProps } = useRef(gameProps);
  useEffect(() => {
    let isWanted = true;
    let stop: (() => void) | undefined;
    const fail = (cause: unknown): unknown =>
      isWanted && reportFailure(game.rules.id, firstProps, 'drawn', cause);
    import('../../runtime/drawing/opening.js').then((loaded) => {
      if (isWanted)
        stop = loaded.showOpening(picture.current, backdrop.current, game, firstProps, fail);
    }, fail);
    return () => {
      isWanted = false;
      stop?.();
    };
  }, [game, firstProps]);
  return (
    <span className="coinop-opening" aria-hidden>
      <canvas ref={backdrop} />
      <canvas ref={picture} />
    </span>
  );
}
