/** The types that one game is written in. Its rules, view, props and callbacks all draw on them. */
export interface GameTypes {
  /** The game's id. */
  id: string;
  /** The rule props, validated. */
  options: object;
  /** What the rules own. */
  state: unknown;
  /** What a player can do. */
  action: { type: string };
  /** What the rules emit. */
  event: { type: string };
  /** The run's statistics. */
  stats: object;
  /** Why points are scored. */
  reason: string;
  /** Why a life is lost. */
  cause: string;
  /** Props that change only what is shown, validated. */
  display: object;
  /** The game's own controls, for `keys`. */
  control: string;
  /** The game's own keys in `labels`. */
  label: string;
  /** The roles in `palette`. */
  colour: string;
  /** The roles in `sprites`, besides `logo`. */
  sprite?: string;
  /** The roles in `sounds`, besides `music`. */
  sound?: string;
  /** What `onGameOver` has in this game alone. */
  details?: object;
}

// A host may have written its game's types out by hand, before there were these three.
export type SpriteOf<Types> = Types extends { sprite?: infer Role extends string } ? Role : never;
export type SoundOf<Types> = Types extends { sound?: infer Role extends string } ? Role : string;
export type DetailsOf<Types> = Types extends { details: infer Details } ? Details : unknown;
