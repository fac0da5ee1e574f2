import { useState, type ReactElement, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { useBrowserLayoutEffect } from '../../../hooks/common/useBrowserLayoutEffect.js';

interface NookProps {
  root: HTMLElement;
  /** Selects the empty element that our own markup keeps for it. */
  place: string;
  children: ReactNode;
}

/** It comes before the content, whose own effects may need it to be in the page. */
function MovingIn({
  root,
  place,
  nook,
}: Omit<NookProps, 'children'> & { nook: HTMLElement }): null {
  useBrowserLayoutEffect(() => {
    function moveIn(): void {
      const empty = root.querySelector(`${place}:empty`);
      if (!empty) return;
      // Our own font stands between the page's and this.
      const { fontFamily, fontSize } = getComputedStyle(root);
      Object.assign(empty.appendChild(nook).style, { fontFamily, fontSize });
    }
    const observer = new MutationObserver(moveIn);
    observer.observe(root, { childList: true, subtree: true });
    moveIn();
    return () => observer.disconnect();
  }, [root, place, nook]);
  return null;
}

/** Something of the host's inside our own markup. It lives on while its place there comes and goes. */
export function Nook({ root, place, children }: NookProps): ReactElement {
  const [nook] = useState(() => root.ownerDocument.createElement('div'));
  return (
    <>
      <MovingIn {...{ root, place, nook }} />
      {createPortal(children, nook)}
    </>
  );
}
