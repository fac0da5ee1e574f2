/**
 * Whether this browser lacks what the styles need, of which `color-mix()` and constructed
 * stylesheets came last. jsdom lacks them too, but lays nothing out, and so can do without.
 */
export function isBrowserTooOld(): boolean {
  const isBrowser = globalThis.visualViewport && globalThis.CSS?.supports?.('color:red');
  return Boolean(
    isBrowser && !(document.adoptedStyleSheets && CSS.supports('color:color-mix(in srgb,red,red)')),
  );
}
