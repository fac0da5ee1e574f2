import type { CommonEvent } from '../engine/events.js';
import type { Mirror, Prompt, Summary } from './hud.js';
import type { Text } from './labels.js';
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
}

/** Puts a game into text for a screen reader. Of most steps it says nothing. */
export class Announcer {
  readonly #session: Session;
  #latest: { message: string; attempt: Attempt } | undefined;
  #count = 0;

  constructor(session: Session) {
    this.#session = session;
  }

  hear(events: { type: string }[], text: Text): void {
    const { game, attempt } = this.#session;
    const sentences = (events as CommonEvent[]).flatMap((event) => [
      game.announce?.(event, attempt.run.state, text),
      event.type === 'levelUp' && text('announceLevel', { level: event.level }),
      event.type === 'lifeLost' && text('announceLifeLost', { lives: event.lives }),
    ]);
    const message = sentences.filter(Boolean).join(' ');
    if (!message) return;
    this.#latest = { message, attempt };
    this.#count++;
  }

  settle(screen: Screen, text: Text): Announcement {
    const { state, attempt } = this.#session;
    // What was said before a pause is not news after it.
    if (state === 'paused' || this.#latest?.attempt !== attempt) this.#latest = undefined;
    return { message: this.#describe(screen, text), count: this.#count };
  }

  #describe({ isAsking, prompt, mirror, summary }: Screen, text: Text): string {
    const { state, result } = this.#session;
    const latest = this.#latest?.message ?? '';
    const list = (labels: (string | number)[]): string =>
      labels.map((label) => text(label)).join(', ');

    if (isAsking) return `${text('confirmRestart')} ${list(['cancel', 'restart'])}`;
    if (state === 'paused') return text('paused');
    if (result) {
      const outcome = text(result.outcome === 'won' ? 'won' : 'gameOver');
      const ending = text(summary?.ending ?? '');
      return text('announceResult', { outcome, ending, score: result.score });
    }
    if (state !== 'playing') return latest;
    if (!prompt) return latest || (mirror?.rows.map(list).join('; ') ?? '');
    return `${latest} ${text(prompt.title)} ${list(prompt.choices.map(({ label }) => label))}`;
  }
}
