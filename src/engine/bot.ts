import type { Random } from './random.js';
import type { GameTypes } from './types.js';

export interface Skill {
  /** Steps of 1/60 s between seeing something and acting on it. */
  reactionSteps: number;
  /** 0 to 1: how often a decision is misjudged. */
  errorRate: number;
}

export const SKILLS = {
  slow: { reactionSteps: 27, errorRate: 0.2 },
  newcomer: { reactionSteps: 18, errorRate: 0.12 },
  expert: { reactionSteps: 9, errorRate: 0.02 },
  perfect: { reactionSteps: 0, errorRate: 0 },
} satisfies Record<string, Skill>;

/** Called before every step. It may read only what a player could see, and must not write. */
export type Bot<Types extends GameTypes = GameTypes> = (
  state: Types['state'],
  send: (action: Types['action']) => void,
) => void;

/** `random` is the bot's own stream, so a bot never disturbs the run's. */
export type CreateBot<Types extends GameTypes = GameTypes> = (
  skill: Skill,
  random: Random,
) => Bot<Types>;
