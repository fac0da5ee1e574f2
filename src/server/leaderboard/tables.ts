// Finds the board that a page's props mean, and its table.
import { isDay } from '../../common/calendar.js';
import type { TableQuery } from '../../common/messages.js';
import { isSameVariant, pairsOf } from '../../common/variants.js';
import { quote } from '../../engine/replay/refusal.js';
import type { Difficulty } from '../../engine/rules.js';
import type { Board } from './boards.js';
import { Denial, deny } from './denial.js';
import { digestOf } from './signing.js';

/** What splits one table from another. */
export interface Table {
  game: string;
  rulesVersion: number;
  difficulty: Difficulty;
  variant: string;
  /** The board's seed, or a daily's day. */
  seed: string | null;
}

/** It is stored with each run, so it must never change. */
export function idOfTable(table: Table): Promise<string> {
  const { game, rulesVersion, difficulty, variant, seed } = table;
  return digestOf([game, rulesVersion, difficulty, variant, seed]);
}

export function tableOn(board: Board, day: string | null, now: number): Table {
  const { rules, difficulty, variant, schedule } = board;
  const seed = schedule ? (day ?? schedule.dayAt(now)) : board.seed;
  return { game: rules.id, rulesVersion: rules.version, difficulty, variant, seed };
}

/** The name of a prop, and its value on each side. `null` is one that is not set. */
type Difference = [name: string, here: string | null, there: string | null];

const textOf = (value: unknown): string | null => (value === null ? null : `${value}`);

function ruleDifferences(here: string, there: string): Difference[] {
  if (isSameVariant(here, there)) return [];
  const [ours, theirs] = [here, there].map(
    (variant) => new Map(pairsOf(variant).map((pair) => pair.split(/=(.*)/s) as [string, string])),
  ) as [Map<string, string>, Map<string, string>];
  const differences = [...new Set([...ours.keys(), ...theirs.keys()])]
    .map((name): Difference => [name, ours.get(name) ?? null, theirs.get(name) ?? null])
    .filter(([, first, second]) => first !== second);
  return differences.length > 0 ? differences : [['variant', here, there]];
}

/** In what a table, or a run, is not what the other says. What `here` leaves open does not count. */
export function differencesOf(here: Omit<TableQuery, 'daily'>, there: Table): Difference[] {
  const differences: Difference[] = [
    ['game', here.game, there.game],
    ['rulesVersion', textOf(here.rulesVersion ?? there.rulesVersion), `${there.rulesVersion}`],
    ['difficulty', here.difficulty ?? there.difficulty, there.difficulty],
    ...ruleDifferences(here.variant, there.variant),
    ['seed', here.seed, there.seed],
  ];
  return differences.filter(([, first, second]) => first !== second);
}

export function spell([name, here, there]: Difference, ours: string, theirs: string): string {
  const word = (value: string | null): string => (value === null ? 'not set' : quote(value));
  return `${name.slice(0, 40)} is ${word(here)} ${ours}, but ${word(there)} ${theirs}.`;
}

function misfitsOf(query: TableQuery, board: Board): Difference[] {
  const isDaily = Boolean(board.schedule);
  const seed = isDaily && isDay(query.seed) ? query.seed : board.seed;
  const misfits = differencesOf(query, { ...tableOn(board, '', 0), seed });
  const isOtherKind = query.daily === !isDaily;
  return isOtherKind ? [['daily', `${query.daily}`, `${isDaily}`], ...misfits] : misfits;
}

/** The boards that fit. If there is none, the refusal names a prop in which the nearest differs. */
export function boardsFor(boards: Board[], query: TableQuery): [Board, ...Board[]] {
  const ranked = boards
    .filter(({ rules }) => rules.id === query.game)
    .map((board) => ({ board, misfits: misfitsOf(query, board) }))
    .sort(
      (first, second) =>
        first.misfits.length - second.misfits.length ||
        second.board.rules.version - first.board.rules.version ||
        Number(Boolean(first.board.schedule)) - Number(Boolean(second.board.schedule)),
    );
  const [nearest, ...others] = ranked;
  if (!nearest) deny('no-board', `The server has no board for the game ${quote(query.game)}.`);
  const [misfit] = nearest.misfits;
  if (misfit) deny('no-board', `No board fits: ${spell(misfit, 'here', 'on the server’s board')}`);

  const { rules, schedule } = nearest.board;
  const alike = others
    .filter(({ misfits }) => misfits.length === 0)
    .map(({ board }) => board)
    .filter((board) => board.rules.version === rules.version && !board.schedule === !schedule);
  return [nearest.board, ...alike];
}

/** Of boards that differ only in their times, the one that is open, or else why none is. */
export function openOneOf(boards: Board[], now: number): Board | Denial {
  const coming = boards
    .filter(({ closesAt }) => now < closesAt)
    .sort((first, second) => (first.opensAt < second.opensAt ? -1 : 1));
  const [next] = coming;
  if (!next) {
    const closedAt = Math.max(...boards.map(({ closesAt }) => closesAt));
    return new Denial('closed', `This board closed at ${new Date(closedAt).toJSON()}.`);
  }
  if (now >= next.opensAt) return next;
  return new Denial('not-open', `This board opens at ${new Date(next.opensAt).toJSON()}.`);
}

/** A run on a shared seed could be copied by anyone who still holds a ticket for it. */
export function mayShowReplays(boards: Board[], seed: string | null, now: number): boolean {
  return (
    seed === null ||
    boards.every(
      ({ closesAt, schedule, lifetimeMs }) =>
        now >= closesAt || (schedule && schedule.dayAt(now - lifetimeMs) > seed),
    )
  );
}
