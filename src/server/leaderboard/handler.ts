import { STATUS_OF, type Refused } from '../../common/messages.js';
import type { Context, Service } from './context.js';
import { Denial, logFailure } from './denial.js';
import { enterRun } from './enterRun.js';
import { checkOrigin, fieldsOf, respond } from './http.js';
import { issueTicket } from './issueTicket.js';
import { playerOf } from './players.js';
import { rename } from './rename.js';
import { readMessage, type Message } from './requests.js';
import { delay, rewardOverdue } from './rewards.js';
import { showReplay, showTable } from './showTable.js';
import { dropExpired } from './upkeep.js';

const CHORES_EVERY_MS = 60_000;
/** A serverless host stops work when the reply has gone, so that waits for the chores, but not long. */
const CHORES_PATIENCE_MS = 250;

function replyTo(message: Message, context: Context): Promise<object> {
  switch (message.type) {
    case 'standings':
      return showTable(context, message);
    case 'replay':
      return showReplay(context, message);
    case 'ticket':
      return issueTicket(context, message);
    case 'run':
      return enterRun(context, message);
    case 'rename':
      return rename(context, message);
  }
}

function refusalOf(cause: unknown): Refused {
  if (cause instanceof Denial) return { refused: cause.reason, message: cause.message };
  logFailure('The leaderboard could not answer a request.', cause);
  const message = 'The leaderboard is unavailable. The server’s log has the cause.';
  return { refused: 'unavailable', message };
}

export function createHandler(service: Service): (request: Request) => Promise<Response> {
  const { query, onRun, identify, allowOrigins, charge } = service;
  let choresAt = -Infinity;

  /** There is no timer, which would keep a process alive: they are done in passing. */
  async function doChores(now: number): Promise<void> {
    if (Math.abs(now - choresAt) < CHORES_EVERY_MS) return;
    choresAt = now;
    const chores = dropExpired(query, now)
      .then(() => onRun && rewardOverdue(query, onRun, now))
      .catch((cause: unknown) => logFailure('The leaderboard’s upkeep failed.', cause));
    await Promise.race([chores, delay(CHORES_PATIENCE_MS)]);
  }

  async function serve(request: Request): Promise<object> {
    checkOrigin(request, allowOrigins);
    const message = readMessage(await fieldsOf(request));
    const now = Date.now();
    const player = await playerOf(request, message.player, identify);
    const isReading = message.type === 'standings' || message.type === 'replay';
    // Looking has an allowance of its own, so that it never keeps a run out. No id has a line break.
    if (player) charge(isReading ? `\n${player.id}` : player.id, 1, now);
    const reply = await replyTo(message, { ...service, player, now });
    // A player is waiting for a ticket.
    if (message.type !== 'ticket') await doChores(now);
    return reply;
  }

  return async (request) => {
    try {
      return respond(request, 200, await serve(request));
    } catch (cause) {
      const refusal = refusalOf(cause);
      return respond(request, STATUS_OF[refusal.refused], refusal);
    }
  };
}
