import type { ReactElement } from 'react';
import { useShell, type Nook } from './shell.js';

/** The place in our own markup for something of the host's, which lives on while this comes and goes. */
export function HostNook({ name, className }: { name: Nook; className: string }): ReactElement {
  const { root, nooks } = useShell();
  function adopt(place: HTMLElement | null): void {
    if (!place || place.firstChild) return;
    // Our own font stands between the page's and this.
    const { fontFamily, fontSize } = getComputedStyle(root);
    Object.assign(place.appendChild(nooks[name]).style, { fontFamily, fontSize });
  }
  return <div ref={adopt} className={`coinop-host ${className}`} />;
}
