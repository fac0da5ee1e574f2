import type { Commands } from '../../runtime/commands.js';
import { keepTyping } from '../../runtime/input/typing.js';
import { adoptStyles, withImportant } from '../common/useStyles.js';
import css from './later.css?inline';

export { share } from './share.js';

/** Adds what a still title screen has no use for. Returns the function that stops it listening. */
export function equip(root: HTMLElement, commands: Commands): () => void {
  adoptStyles(root, () => withImportant(css));
  return keepTyping(root, commands.release);
}
