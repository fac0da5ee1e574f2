import type { ComponentType } from 'react';
import { GAME_IDS } from '../../engine/ids.js';
import type { ReadProp } from '../../engine/reader.js';
import { custom, oneOf } from '../../engine/specs.js';
import { definitions } from '../common/definitions.js';
import { catalog, type Listing } from './catalog.js';

type Entry = [id: string, listing: Listing];

function entryFor(given: unknown): Entry | undefined {
  const game = definitions.get(given as object);
  // A built-in game's component stands for its id.
  const builtIn = oneOf(GAME_IDS).parse(game?.rules.id ?? given);
  if (builtIn) return [builtIn, catalog[builtIn]];
  if (!game) return undefined;
  const { id, options } = game.rules;
  return [
    id,
    { title: game.labels.title, options, game, load: async () => given as ComponentType<never> },
  ];
}

const gameList = custom(
  `a list of some of ${GAME_IDS.join(', ')}, and of components from createGame`,
  (value) => {
    const entries = [value].flat().map(entryFor);
    return entries.length > 0 && !entries.includes(undefined) ? (entries as Entry[]) : undefined;
  },
);

/** The games on offer, by id and in order. */
export function readListings(read: ReadProp): Map<string, Listing> {
  return new Map(read('games', gameList, Object.entries(catalog)));
}
