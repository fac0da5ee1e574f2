/** How a game dresses the shell round it, as CSS variables. The host's `--coinop-*` variables win. */
export interface Look {
  /** The surface is a pale or a deep shade of it, by the theme. */
  '--_hue'?: string;
  '--_own-accent'?: string;
  /** A background over the surface. Its colours are nearly clear, to suit either theme. */
  '--_pattern'?: string;
  /** Font families that every system has one of. */
  '--_own-font'?: string;
  '--_slant'?: 'italic';
  /** Of the strokes of the lettering and the icons. Omitted: round. */
  '--_ends'?: 'square';
  '--_corners'?: 'miter';
  /** The corners of buttons and cards. */
  '--_own-radius'?: string;
}

/** What the player is taught on the field, and the types of action that show that they have learnt it. */
export interface Lesson {
  /** Moving is done by keys or a swipe, and pointing by a click or a tap. */
  skill: 'move' | 'point';
  /** Omitted: any. */
  actions?: string[];
  /** It is shown in the middle of the playfield, where it hides less than at the bottom. */
  isCentred?: boolean;
}
