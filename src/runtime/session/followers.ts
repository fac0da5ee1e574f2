/** The rest of the runtime, as a session sees it. */
export interface Followers {
  hasFocus(): boolean;
  /** The rules took a step that should be seen, heard or announced. */
  onStep(events: { type: string }[]): void;
  /** The HUD or a prompt has yet to show what the run now says. */
  isBehind(): boolean;
  /** The game's own code has thrown. */
  onFailure(): void;
  /** Something may have changed. */
  settle(): void;
  /** The change is complete. The host's callbacks fire next. */
  publish(): void;
}
