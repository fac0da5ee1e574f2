import { directionOf } from '../../../engine/math.js';
import type { Commands } from '../../../runtime/commands.js';
import { listen, stopAll } from '../../../runtime/listen.js';

/** The middle of the cross, as a fraction of its width, in which a thumb keeps the arrow it has. */
const HUB = 0.12;

/** Presses each arrow that a pointer slides onto. */
function slideOverArrows(root: HTMLElement, commands: Commands): () => void {
  const thumbs = new Map<number, { cross: Element; arrow: string }>();
  function lift({ pointerId }: PointerEvent): void {
    const thumb = thumbs.get(pointerId);
    if (thumb) commands.release(`button ${thumb.arrow}`);
    thumbs.delete(pointerId);
  }
  return listen(root, {
    pointerdown({ target, pointerId, isTrusted }) {
      const button = (target as Element).closest<HTMLButtonElement>('.coinop-arrows button');
      if (!button?.parentElement || !isTrusted) return;
      // A finger is captured anyway. A mouse is too, so that its release is heard anywhere.
      button.setPointerCapture(pointerId);
      thumbs.set(pointerId, { cross: button.parentElement, arrow: button.value });
    },
    pointermove({ pointerId, clientX, clientY }) {
      const thumb = thumbs.get(pointerId);
      if (!thumb?.cross.isConnected) return;
      const { left, top, width } = thumb.cross.getBoundingClientRect();
      const [x, y] = [(clientX - left) / width - 0.5, (clientY - top) / width - 0.5];
      const arrow = directionOf(x, y);
      // A thumb that trembles on the line between two arrows must not press them by turns.
      const isClear = Math.abs(Math.abs(x) - Math.abs(y)) > HUB;
      if (arrow === thumb.arrow || !isClear) return;
      commands.release(`button ${thumb.arrow}`);
      commands.press(arrow, `button ${arrow}`);
      thumb.arrow = arrow;
    },
    pointerup: lift,
    pointercancel: lift,
  });
}

/** A browser makes no click of a tap while another finger is down, so this does. */
function clickForOtherFingers(root: HTMLElement): () => void {
  let areSeveral = false;
  function click(event: TouchEvent): void {
    if (!areSeveral) return;
    for (const { target, clientX, clientY } of event.changedTouches) {
      const button = (target as Element).closest('button');
      const box = button?.getBoundingClientRect();
      if (!box || clientX < box.left || clientX > box.right) continue;
      if (clientY < box.top || clientY > box.bottom || !event.cancelable) continue;
      event.preventDefault();
      const tap = { bubbles: true, composed: true, detail: -1 };
      button?.dispatchEvent(new MouseEvent('click', tap));
    }
  }
  const count = ({ touches }: TouchEvent): unknown => (areSeveral = touches.length > 1);
  // Passive, or it would hold up the scrolling of the whole page.
  root.ownerDocument.addEventListener('touchstart', count, { capture: true, passive: true });
  return stopAll(listen(root, { touchend: click }), () =>
    root.ownerDocument.removeEventListener('touchstart', count, true),
  );
}

export function followTouches(root: HTMLElement, commands: Commands): () => void {
  return stopAll(slideOverArrows(root, commands), clickForOtherFingers(root));
}
