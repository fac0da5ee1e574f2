/**
 * A game's picture in the Arcade: layers of SVG path data on a 160×120 card, back to front.
 * A layer with a `stroke` width is stroked with round ends; any other is filled.
 */
export type Poster = Record<string, { colour: string; path: string; stroke?: number }>;
