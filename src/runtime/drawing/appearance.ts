import { createText } from '../text.js';
import type { Page } from '../page/page.js';
import { isDarkTheme } from '../props/common.js';
import type { Config } from '../props/config.js';
import { watchValue } from '../equality.js';
import type { Appearance, Skin } from './view.js';

/** Returns a function whose result stays the same object for as long as it would look the same. */
export function followAppearance(): (config: Config, page: Page, skin?: Skin) => Appearance {
  const hasChanged = watchValue();
  let appearance: Appearance;
  return ({ palette, display, labels, theme }, page, skin) => {
    const chosen = { ...page, isDark: isDarkTheme(theme, page), palette, display, skin };
    if (hasChanged([chosen, labels])) {
      appearance = { ...chosen, text: createText(labels, page.language) };
    }
    return appearance;
  };
}
