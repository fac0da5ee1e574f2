/** The focused element, looking inside the shadow root that `root` may be in. */
export function focusedIn(root: HTMLElement): HTMLElement | null {
  const focused = (root.getRootNode() as Document | ShadowRoot).activeElement;
  return root.contains(focused) ? (focused as HTMLElement) : null;
}

export function takeFocus(element: HTMLElement | null | undefined): void {
  element?.focus({ preventScroll: true });
}

/** Whether keys would reach `root` now. The document knows this before any event has said so. */
export function isFocusIn(root: HTMLElement): boolean {
  return Boolean(focusedIn(root)?.ownerDocument.hasFocus());
}
