import { adoptStyles, withImportant } from '../common/useStyles.js';
import css from './laterMenus.css?inline';

export function styleLaterMenus(root: HTMLElement): void {
  adoptStyles(root, () => withImportant(css));
}
