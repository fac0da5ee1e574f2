import { createText } from '../text.js';
import type { Page } from '../page/page.js';
import { isDarkTheme } from '../props/common.js';
import type { Config } from '../props/config.js';
import { watchValue } from '../equality.js';
import type { Appearance } from './view.js';

/** Returns a function whose result stays the same object for as long as it would look the same. */
export function followAppearance(): (config: Config, page: Page) => Appearance {
  const hasChanged = watchValue();
  let last: { config: Config; page: Page; appearance: Appearance } | undefined;
  return (config, page) => {
    if (last?.config === config && last.page === page) return last.appearance;
    const { palette, display, labels } = config;
    const chosen = { ...page, isDark: isDarkTheme(config.theme, page), palette, display };
    const kept = hasChanged([chosen, labels]) ? undefined : last?.appearance;
    const appearance = kept ?? { ...chosen, text: createText(labels, page.language) };
    last = { config, page, appearance };
    return appearance;
  };
}
