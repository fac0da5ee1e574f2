import { useSyncExternalStore } from 'react';
import { readOptions } from '../../engine/options.js';
import { createReader, type ReadProp } from '../../engine/reader.js';
import { DIFFICULTIES } from '../../engine/rules.js';
import { isCount, isObject, oneOf } from '../../engine/specs.js';
import { ignoreProblem } from '../../runtime/problems.js';
import { readSeed, readStorageLocation } from '../../runtime/props/common.js';
import { openRecord, readRecord } from '../../runtime/storage/records.js';
import { slotName } from '../../runtime/storage/saves.js';
import { openScores, rankScores } from '../../runtime/storage/scores.js';
import { watchRecords } from '../../runtime/storage/watch.js';
import type { GameProps } from '../common/props.js';
import type { Listing } from './catalog.js';

function variantOf({ options }: Listing, read: ReadProp): string {
  try {
    return readOptions(options, read).variant;
  } catch {
    return '';
  }
}

function savedScore({ state }: Record<string, unknown>): number {
  return isObject(state) && isCount(state.score) ? state.score : 0;
}

/**
 * The best that a game's HUD would show, which counts a board that is kept for later. The game
 * itself reports bad props, bad records and an option that throws, once it is chosen.
 */
export function useBest(game: string, listing: Listing, gameProps: GameProps): number {
  const read = createReader(gameProps, []);
  const location = readStorageLocation(gameProps, read);
  const chosen = read('difficulty', oneOf(DIFFICULTIES), null);
  const table = { difficulty: chosen, variant: variantOf(listing, read), seed: readSeed(read) };

  function best(): number {
    const [top] = rankScores(openScores(location, game, ignoreProblem).read(), table);
    const saved = (chosen ? [chosen] : DIFFICULTIES).map((difficulty) => {
      const name = slotName(game, { ...table, difficulty });
      return readRecord(openRecord(location, name, savedScore, ignoreProblem)).value;
    });
    return Math.max(top?.score ?? 0, ...saved);
  }

  // The picker is never rendered on a server.
  return useSyncExternalStore(watchRecords, best);
}
