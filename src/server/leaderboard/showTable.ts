// What a page may see of a table.
import type { Replies, Requests, Row, TableQuery } from '../../common/messages.js';
import { attemptsLeft } from './attempts.js';
import type { Board } from './boards.js';
import type { Context } from './context.js';
import { Denial, deny } from './denial.js';
import { bestRunOf, bestRuns, replayOf, type StoredRun } from './entries.js';
import { boardsFor, idOfTable, mayShowReplays, openOneOf, tableOn } from './tables.js';

interface Found {
  fitting: [Board, ...Board[]];
  tableIds: string[];
  showsReplays: boolean;
}

export async function findTables(boards: Board[], asked: TableQuery, now: number): Promise<Found> {
  const fitting = boardsFor(boards, asked);
  const { seed } = tableOn(fitting[0], asked.seed, now);
  const ids = await Promise.all(fitting.map((board) => idOfTable(tableOn(board, seed, now))));
  return { fitting, tableIds: [...new Set(ids)], showsReplays: mayShowReplays(fitting, seed, now) };
}

export async function showTable(
  context: Context,
  request: Requests['standings'],
): Promise<Replies['standings']> {
  const { boards, query, identify, player, now } = context;
  const { fitting, tableIds, showsReplays } = await findTables(boards, request, now);
  // Field by field, so that nothing that an entry gains can reach a page by accident.
  const toRow = ({ entry, hasReplay }: StoredRun): Row => {
    const { id, rank, name, score, level, date, difficulty, variant, seed, assisted } = entry;
    const shown = { id, rank, name, score, level, date, difficulty, variant, seed, assisted };
    return { ...shown, hasReplay: hasReplay && showsReplays };
  };
  const top = await bestRuns(query, tableIds, request.limit, false);
  const own =
    player &&
    (top.find(({ entry }) => entry.playerId === player.id) ??
      (await bestRunOf(query, tableIds, player.id)));
  const open = openOneOf(fitting, now);
  const board = open instanceof Denial ? fitting[0] : open;
  return {
    top: top.map(toRow),
    own: own ? { ...toRow(own), reward: own.entry.reward } : null,
    barred: open instanceof Denial ? open.reason : identify && !player ? 'signed-out' : null,
    isNamed: Boolean(player?.name),
    allowAssisted: board.allowAssisted,
    attemptsLeft: await attemptsLeft(context, board),
  };
}

export async function showReplay(
  { boards, query, now }: Context,
  request: Requests['replay'],
): Promise<Replies['replay']> {
  const { tableIds, showsReplays } = await findTables(boards, request, now);
  if (!showsReplays) deny('withheld', 'A run on a shared seed is shown once its board has closed.');
  const replay = await replayOf(query, tableIds, request.entryId);
  return replay ? { replay } : deny('no-entry', 'No row of this table has that replay.');
}
