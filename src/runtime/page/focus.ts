/** The focused element, looking inside the shadow root that `root` may be in. */
export function focusedIn(root: HTMLElement): HTMLElement | null {
  const focused = (root.getRootNode() as Document | ShadowRoot).activeElement;
  return root.contains(focused) ? (focused as HTMLElement) : null;
}

export function takeFocus(element: HTMLElement | null | undefined): void {
  element?.focus({ preventScroll: true });
}
