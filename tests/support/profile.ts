/** What the tests, the benchmark and the scripts know of a built-in game: `tests/games/<id>/profile.ts`. */
export interface Profile {
  /** Its component. */
  name: string;
  realTime: boolean;
  /** One rule prop, away from its default. */
  rule: object;
  /** Minified and gzipped, with the shell. */
  sizeLimitKb: number;
  /** Props under which its scene is busy, for the benchmark. */
  busy: object;
  /** For its picture, the bot plays for `seconds`, and may then `rest`, so that something is left to see. */
  picture: { seconds: number; rest?: number; props: object };
  /** Sorted. A released name can never be withdrawn: add to these, but never take from them. */
  names: { labels: string; keys: string; palette: string };
}
