import type { Playback } from '../../engine/replay/playback.js';
import { STEPS_PER_SECOND, type Status } from '../../engine/rules.js';
import type { Run } from '../../engine/run.js';
import type { Game } from '../game.js';
import type { OnStep, Source } from '../source.js';
import type { Shown, Viewing } from './contract.js';
import type { Reel } from './reel.js';

/** The most places on the seek bar. It is also the most renders that moving along it costs. */
export const NOTCHES = 200;

/** One reel, as the playfield and the HUD see it. */
export class Projector implements Source, Shown {
  readonly game: Game;
  readonly reel: Reel;
  readonly isTitle = false;
  /** 0 while it stands still. */
  speed = 0;
  playback: Playback;
  readonly #onStep: OnStep;
  /** The steps for which the present position has been shown. */
  #waited = 0;

  constructor(reel: Reel, onStep: OnStep) {
    this.reel = reel;
    this.game = reel.game;
    this.playback = reel.playbackAt(0);
    this.#onStep = onStep;
  }

  get run(): Run {
    return this.playback.run;
  }

  get status(): Status {
    return this.run.status;
  }

  get durationMs(): number {
    return (this.reel.replay.durationMs * this.playback.position) / this.playback.length;
  }

  get isFrozen(): boolean {
    return this.speed === 0 && Boolean(this.game.rules.tick) && !this.status.over;
  }

  get place(): Pick<Viewing, 'isFinished' | 'notch' | 'notches' | 'seconds' | 'totalSeconds'> {
    const { position, length, isFinished } = this.playback;
    const notches = Math.min(length, NOTCHES);
    const toSeconds = (count: number): number =>
      Math.floor((count * this.reel.pace) / STEPS_PER_SECOND);
    const notch = Math.round((position / length) * notches);
    return {
      isFinished,
      notch,
      notches,
      seconds: toSeconds(position),
      totalSeconds: toSeconds(length),
    };
  }

  seek(position: number): void {
    this.playback = this.reel.playbackAt(position);
    this.#waited = 0;
  }

  step(): void {
    if (this.speed === 0 || this.playback.isFinished || ++this.#waited < this.reel.pace) return;
    this.#waited = 0;
    this.#onStep(this, this.playback.advance());
  }
}
