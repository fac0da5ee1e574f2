import type { ReactElement } from 'react';
import { readOptions } from '../../engine/options.js';
import { createReader } from '../../engine/reader.js';
import { useHighScores } from '../../hooks/useHighScores.js';
import type { Text } from '../../runtime/text.js';
import type { GameProps } from '../common/props.js';
import type { Listing } from './catalog.js';
import { Opening, PosterPicture } from './Pictures.js';

interface GameCardProps {
  game: string;
  title: string;
  listing: Listing;
  gameProps: GameProps;
  text: Text;
  onChoose(): void;
}

/** The game itself reports a bad rule prop, or an option that throws, once it is chosen. */
function variantOf({ options }: Listing, gameProps: GameProps): string {
  try {
    return readOptions(options, createReader(gameProps, [])).variant;
  } catch {
    return '';
  }
}

export function GameCard({
  game,
  title,
  listing,
  gameProps,
  text,
  onChoose,
}: GameCardProps): ReactElement {
  const variant = variantOf(listing, gameProps);
  const { best } = useHighScores(game, { ...gameProps, variant });
  return (
    <button type="button" className="coinop-game-card" value={game} onClick={onChoose}>
      {listing.poster && <PosterPicture poster={listing.poster} />}
      {listing.game && <Opening game={listing.game} gameProps={gameProps} />}
      <b>{title}</b>{' '}
      {gameProps.features?.highScores !== false && (
        <span className="coinop-quiet">{text(best ? 'best' : 'noScores', { score: best })}</span>
      )}
    </button>
  );
}
