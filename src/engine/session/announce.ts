import type { Game } from '../game.js';
import type { Text } from '../labels.js';
import type { CommonEvent } from '../rules.js';

/** What a screen reader should say about one step: often nothing. */
export function announceStep(
  game: Game,
  events: { type: string }[],
  state: unknown,
  text: Text,
): string {
  const sentences = (events as CommonEvent[]).flatMap((event) => [
    game.announce?.(event, state, text),
    event.type === 'levelUp' && text('announceLevel', { level: event.level }),
    event.type === 'lifeLost' && text('announceLifeLost', { lives: event.lives }),
  ]);
  return sentences.filter(Boolean).join(' ');
}
