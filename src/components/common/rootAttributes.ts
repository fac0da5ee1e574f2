import type { HTMLAttributes } from 'react';
import { isObject } from '../../engine/specs.js';
import type { RootProps } from './props.js';

/** Picks what goes to a root element. React throws on a `style` that is not an object. */
export function rootAttributes(
  props: RootProps,
  ownClasses = 'coinop-root',
): HTMLAttributes<HTMLDivElement> {
  const passed = Object.entries(props).filter(
    ([name, value]) => /^(id$|aria-|data-)/.test(name) && value !== undefined && value !== null,
  );
  return {
    ...Object.fromEntries(passed),
    className: props.className ? `${ownClasses} ${props.className}` : ownClasses,
    style: isObject(props.style) ? props.style : undefined,
  };
}
