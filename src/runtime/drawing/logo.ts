/** A game's name in lettering of its own: strokes of SVG path data, back to front. */
export interface Logo {
  viewBox: string;
  strokes: [path: string, colour: string, width: number][];
}
