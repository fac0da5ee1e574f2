import type { Shell } from '../shell.js';

/** What the later styles need to know of a game, as classes. */
export function classesFor({ device, buttons, config, showsArrows }: Shell): string {
  const isTouch = device === 'touch' || showsArrows || config.touchControls === true;
  return `${isTouch ? 'coinop-touch' : ''} ${buttons.length > 0 ? 'coinop-has-buttons' : ''}`;
}
