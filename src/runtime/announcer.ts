import type { CommonEvent } from '../engine/events.js';
import type { Result } from './callbacks.js';
import type { Mirror, Prompt, Summary } from './hud.js';
import type { Text } from './text.js';
import type { Attempt } from './session/attempt.js';
import type { Session } from './session/session.js';

/** What a screen reader is told. A new `count` makes the same message count as news. */
export interface Announcement {
  message: string;
  count: number;
}

interface Screen {
  isAsking: boolean;
  prompt: Prompt | undefined;
  mirror: Mirror | undefined;
  summary: Summary | undefined;
  text: Text;
}

/** Puts a game into text for a screen reader. Of most steps it says nothing. */
export interface Announcer {
  hear(events: { type: string }[], text: Text): void;
  settle(screen: Screen): Announcement;
}

/** The key of the label that heads a result. */
export function headingOf({ endedBy, outcome }: Pick<Result, 'endedBy' | 'outcome'>): string {
  return endedBy === 'time' ? 'timeUp' : outcome === 'won' ? 'won' : 'gameOver';
}

function describe({ state, result }: Session, screen: Screen, latest: string): string {
  const { isAsking, prompt, mirror, summary, text } = screen;
  const list = (labels: (string | number)[]): string =>
    labels.map((label) => text(label)).join(', ');
  if (isAsking) return `${text('confirmRestart')} ${list(['cancel', 'restart'])}`;
  if (state === 'paused') return text('paused');
  if (result) {
    const outcome = text(headingOf(result));
    const ending = text(summary?.ending ?? '');
    return text('announceResult', { outcome, ending, score: result.score });
  }
  if (state !== 'playing') return latest;
  if (!prompt) return latest || (mirror?.rows.map(list).join('; ') ?? '');
  return `${latest} ${text(prompt.title)} ${list(prompt.choices.map(({ type }) => type))}`;
}

export function createAnnouncer(session: Session): Announcer {
  let latest = '';
  let heardIn: Attempt | undefined;
  let count = 0;
  let wasAhead = false;
  return {
    hear(events, text) {
      const { game, attempt, config, isAhead } = session;
      const sentences = (events as CommonEvent[]).flatMap((event) => [
        game.announce?.(event, attempt.run.state, text),
        event.type === 'levelUp' && text('announceLevel', { level: event.level }),
        event.type === 'lifeLost' && text('announceLifeLost', { lives: event.lives }),
      ]);
      if (isAhead && !wasAhead) sentences.push(text('beaten', { score: config.scoreToBeat ?? 0 }));
      wasAhead = isAhead;
      const message = sentences.filter(Boolean).join(' ');
      if (!message) return;
      latest = message;
      heardIn = attempt;
      count++;
    },
    settle(screen) {
      // What was said before a pause is not news after it.
      if (session.state === 'paused' || session.attempt !== heardIn) latest = '';
      return { message: describe(session, screen, latest), count };
    },
  };
}
