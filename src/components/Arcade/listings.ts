import type { ComponentType } from 'react';
import { GAME_IDS, idMeantBy } from '../../engine/ids.js';
import type { ReadProp } from '../../engine/reader.js';
import { custom, stringOrNumber, type Spec } from '../../engine/specs.js';
import { definitions } from '../common/definitions.js';
import { catalog, type Listing } from './catalog.js';

type Entry = [id: string, listing: Listing];

/** A game's id, or its component's name. */
export function oneOfGames<Id extends string>(ids: readonly Id[]): Spec<Id> {
  return custom(`one of ${ids.join(', ')}`, (value) =>
    idMeantBy(stringOrNumber.parse(value) ?? '', ids),
  );
}

function entryFor(given: unknown): Entry | undefined {
  const game = definitions.get(given as object);
  // A built-in game's component stands for its id.
  const builtIn = game
    ? GAME_IDS.find((id) => id === game.rules.id)
    : oneOfGames(GAME_IDS).parse(given);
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
    const entries = [value]
      .flat()
      .filter((given) => given !== null)
      .map(entryFor);
    return entries.length > 0 && !entries.includes(undefined) ? (entries as Entry[]) : undefined;
  },
);

/** The games on offer, by id and in order. */
export function readListings(read: ReadProp): Map<string, Listing> {
  return new Map(read('games', gameList, Object.entries(catalog)));
}
