import { watchValue } from '../equality.js';

/** What the page around a component, and the reader's system, ask of it. */
export interface Page {
  isDark: boolean;
  reducedMotion: boolean;
  language: string;
  font: string;
}

const DEFAULT_FONT = 'ui-rounded, system-ui, sans-serif';

/** The element and its ancestors, through any shadow roots. */
export function lineageOf(element: Element): Element[] {
  const parent = element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host;
  return parent ? [element, ...lineageOf(parent)] : [element];
}

/** Calls `onPage` at once, and again on each change. Returns the function to stop. */
export function watchPage(root: HTMLElement, onPage: (page: Page) => void): () => void {
  const lineage = lineageOf(root);
  const queries = ['(prefers-color-scheme: dark)', '(prefers-reduced-motion: reduce)'].map(
    (query) => globalThis.matchMedia?.(query),
  );
  const hasChanged = watchValue();

  function update(): void {
    const style = getComputedStyle(root);
    const [allowsDark, allowsLight] = ['dark', 'light'].map((scheme) =>
      style.getPropertyValue('color-scheme').includes(scheme),
    );
    const [systemIsDark, reducedMotion] = queries.map((query) => query?.matches);
    const page = {
      isDark: Boolean(allowsDark === allowsLight ? systemIsDark : allowsDark),
      reducedMotion: Boolean(reducedMotion),
      language: lineage.map((element) => element.getAttribute('lang')).find(Boolean) ?? '',
      font: style.getPropertyValue('--coinop-font').trim() || DEFAULT_FONT,
    };
    if (hasChanged(page)) onPage(page);
  }

  // Sites switch theme and language with an attribute or a class on some ancestor.
  const observer = new MutationObserver((changes) => {
    if (changes.some(({ attributeName }) => attributeName !== 'data-state')) update();
  });
  for (const element of lineage) observer.observe(element, { attributes: true });
  for (const query of queries) query?.addEventListener?.('change', update);
  update();
  return () => {
    observer.disconnect();
    for (const query of queries) query?.removeEventListener?.('change', update);
  };
}
