import { clamp, type Size } from '../../engine/math.js';

/** In em. The first must match the first row in cabinet.css. */
const STRIP = 3.1;
const NARROW_COLUMN = 4.2;
const WIDE_COLUMN = 8.8;
/** Under this height, in em, a real-time game's buttons float over a corner of its playfield. */
const FLOATING_BELOW = 20;
/** Three arrows of 44 px. */
const CROSS_PX = 132;

export interface Needs {
  /** The playfield's width over its height. */
  ratio: number;
  hasButtons: boolean;
  isRealTime: boolean;
}

export interface Fit {
  /** The HUD is a strip above the playfield, or a column beside it, which may have a twin. */
  classes: string;
  fieldWidth: number;
  /** The arrows would cover none of the playfield. */
  hasThumbRoom: boolean;
}

/** Picks whichever arrangement leaves the larger playfield. Sizes are in CSS px. */
export function fit({ width, height }: Size, em: number, needs: Needs): Fit {
  const { ratio, hasButtons, isRealTime } = needs;
  const strip = STRIP * em;
  const bar = isRealTime ? clamp((height - FLOATING_BELOW * em) / 2, 0, strip) : strip;
  const underStrip = Math.min(width, (height - strip - (hasButtons ? bar : 0)) * ratio);
  const besideColumn = Math.min(height * ratio, width * 0.85, width - NARROW_COLUMN * em);
  const fieldWidth = Math.max(underStrip, besideColumn, 0);
  const hasColumn = besideColumn > underStrip;
  const spare = hasColumn ? width - fieldWidth : 0;
  const columns = ['coinop-column', 'coinop-wide', 'coinop-columns'];
  const wideColumns = Math.floor(spare / (WIDE_COLUMN * em));
  const room = hasColumn ? spare / 2 : height - fieldWidth / ratio - strip;
  return {
    classes: hasColumn ? columns.slice(0, 1 + wideColumns).join(' ') : 'coinop-strip',
    fieldWidth,
    hasThumbRoom: room > CROSS_PX && wideColumns !== 1,
  };
}
