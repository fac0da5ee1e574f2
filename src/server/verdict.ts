import type { EndedBy, Outcome } from '../engine/ending.js';
import type { RefusalReason } from '../engine/replay/refusal.js';
import type { Difficulty, Rules } from '../engine/rules.js';
import type { BuiltInTypes } from './builtInRules.js';

/** A run that replaying has borne out. */
export interface Proved<Id, Stats> {
  /** It verified. */
  ok: true;
  /** The game's id, which narrows `stats`. */
  game: Id;
  /** The `version` of the rules that it was played under. */
  rulesVersion: number;
  /** The run's difficulty. */
  difficulty: Difficulty;
  /** The seed that it was played on. */
  seed: string;
  /** The rule props that differ from their defaults, as in `lives=5&startLevel=3`. */
  variant: string;
  /** The score that replaying gave. */
  score: number;
  /** The level reached. */
  level: number;
  /** The game's own statistics. */
  stats: Stats;
  /** How the run ended. */
  outcome: Outcome;
  /** Who or what ended it. */
  endedBy: EndedBy;
  /** Time in play. In a turn-based run with no round, it is only the page's word. */
  durationMs: number;
  /** True if the run used a hint, or says that it used slow speed. */
  assisted: boolean;
}

interface Refused {
  /** It did not verify. */
  ok: false;
  /** The kind of fault. */
  reason: RefusalReason;
  /** The cause, in English, for developers. */
  message: string;
}

type ProvedIn<Types> = Types extends { id: infer Id; stats: infer Stats }
  ? Proved<Id, Stats>
  : never;
type TypesOf<Own> = Own extends Rules<infer Types> ? Types : never;

/** What `verifyReplay` finds. `ok` tells the two kinds apart. `Own` is the type of your own rules. */
export type Verdict<Own extends Rules = never> = ProvedIn<BuiltInTypes | TypesOf<Own>> | Refused;
