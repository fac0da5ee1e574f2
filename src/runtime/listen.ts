type Events = HTMLElementEventMap & WindowEventMap & DocumentEventMap;

/** Adds listeners by event name, and returns the one function that removes them all. */
export function listen(
  target: EventTarget,
  listeners: { [Type in keyof Events]?: (event: Events[Type]) => void },
  capture = false,
): () => void {
  const entries = Object.entries(listeners) as [string, EventListener][];
  for (const [type, listener] of entries) target.addEventListener(type, listener, capture);
  return () => {
    for (const [type, listener] of entries) target.removeEventListener(type, listener, capture);
  };
}

export function stopAll(...stops: (() => void)[]): () => void {
  return () => stops.forEach((stop) => stop());
}
