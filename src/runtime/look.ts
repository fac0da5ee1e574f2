import type { Logo } from './drawing/logo.js';

/** How a game dresses the shell round it, in CSS values. The host's `--coinop-*` variables win. */
export interface Look {
  /** The surface is a pale or a deep shade of it, by the theme. */
  hue?: string;
  accent?: string;
  /** A background over the surface. Its colours are nearly clear, to suit either theme. */
  pattern?: string;
  /** Font families that every system has one of. */
  font?: string;
  slant?: 'italic';
  /** The corners of buttons and cards. */
  radius?: string;
  logo?: Logo;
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
