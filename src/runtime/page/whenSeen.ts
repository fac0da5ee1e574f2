/** Calls back once, when an element is first in view. Returns the function that stops it waiting. */
export function whenSeen(element: Element, onSeen: () => void): () => void {
  // jsdom has no such thing as out of view.
  if (!globalThis.IntersectionObserver) {
    onSeen();
    return () => {};
  }
  const observer = new IntersectionObserver((entries) => {
    if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
    observer.disconnect();
    onSeen();
  });
  observer.observe(element);
  return () => observer.disconnect();
}
