/** A game's name in lettering of its own: strokes of SVG path data, back to front. */
export interface Logo {
  viewBox: string;
  /** Ends and corners are square rather than round. */
  isSquare?: boolean;
  strokes: [path: string, colour: string, width: number][];
}
