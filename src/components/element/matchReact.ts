import { options, type VNode } from 'preact';

let isMatched = false;

/**
 * A page translator replaces text nodes. React recovers, since it sets an only child's text on the
 * parent. Preact would go on writing to the node that has left, so it is made to do as React does.
 */
function setTextOnParent({ type, props }: VNode<{ textContent?: unknown }>): void {
  if (typeof type !== 'string' || !/string|number/.test(typeof props.children)) return;
  props.textContent = props.children;
  props.children = undefined;
}

/** Evens out what the shell relies on in React, and preact/compat does otherwise. */
export function matchReact(): void {
  if (isMatched) return;
  isMatched = true;
  // Preact would wait for a frame and a timer to run effects, and the shell would miss what came between.
  options.requestAnimationFrame = (runEffects) => queueMicrotask(runEffects);
  const { vnode: next } = options;
  options.vnode = (vnode) => {
    next?.(vnode);
    setTextOnParent(vnode);
  };
}
