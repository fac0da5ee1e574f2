import { useSyncExternalStore } from 'react';
import { readRuleProps } from '../../engine/options.js';
import { createReader, type ReadProp } from '../../engine/reader.js';
import { DIFFICULTIES, type Difficulty } from '../../engine/rules.js';
import { isCount, isObject, oneOf } from '../../engine/specs.js';
import { timeZone, utcDay } from '../../common/calendar.js';
import { ignoreProblem } from '../../runtime/problems.js';
import { readDaily, readSeed } from '../../common/seedProps.js';
import { readStorageLocation } from '../../runtime/props/common.js';
import { openRecord, readRecord } from '../../runtime/storage/records.js';
import { slotName } from '../../runtime/storage/saves.js';
import { openScores, rankScores } from '../../runtime/storage/scores.js';
import { watchRecords } from '../../runtime/storage/watch.js';
import type { GameProps } from '../common/props.js';
import type { Listing } from './catalog.js';

function variantOf({ options }: Listing, read: ReadProp, difficulty: Difficulty): string {
  try {
    return readRuleProps(options, read, difficulty).variant;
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
  const daily = !listing.options?.daily && readDaily(read);
  const seed = daily
    ? createReader(daily, [])('timeZone', timeZone, utcDay)(Date.now())
    : readSeed(read);

  function best(): number {
    const entries = openScores(location, game, ignoreProblem).read();
    const scores = (chosen ? [chosen] : DIFFICULTIES).flatMap((difficulty) => {
      const table = { difficulty, variant: variantOf(listing, read, difficulty), seed };
      const saved = openRecord(location, slotName(game, table), savedScore, ignoreProblem);
      return [rankScores(entries, table)[0]?.score ?? 0, readRecord(saved).value];
    });
    return Math.max(...scores);
  }

  // The picker is never rendered on a server.
  return useSyncExternalStore(watchRecords, best);
}
