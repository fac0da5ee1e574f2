import type { ReactElement } from 'react';
import type { Text } from '../../engine/labels.js';
import { readRules } from '../../engine/props/common.js';
import { createReader } from '../../engine/props/specs.js';
import { useHighScores } from '../../hooks/useHighScores.js';
import type { GameProps } from '../props.js';
import { catalog, type GameId } from './catalog.js';
import type { ArcadeLabel } from './props.js';

interface GameCardProps {
  game: GameId;
  gameProps: GameProps;
  text: Text<ArcadeLabel>;
  onChoose(): void;
}

export function GameCard({ game, gameProps, text, onChoose }: GameCardProps): ReactElement {
  const listing = catalog[game];
  // The game itself reports a bad rule prop, once it is chosen.
  const { variant } = readRules(listing, createReader(gameProps, []));
  const { best } = useHighScores(game, { ...gameProps, variant });
  return (
    <button type="button" className="coinop-game-card" value={game} onClick={onChoose}>
      <svg viewBox="0 0 160 120" preserveAspectRatio="xMidYMid slice" aria-hidden>
        {Object.entries(listing.poster).map(([layer, { colour, path, stroke }]) => (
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
      <b>{text(game)}</b>{' '}
      {gameProps.features?.highScores !== false && (
        <span className="coinop-quiet">{text(best ? 'best' : 'noScores', { score: best })}</span>
      )}
    </button>
  );
}
