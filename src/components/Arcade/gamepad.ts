import type { Direction } from '../../engine/math.js';
import type { Menus } from '../../runtime/input/controls.js';
import { isConfirm, moveFocus, pressFocused, showFocus } from '../../runtime/input/padMenus.js';
import { connectedPads } from '../../runtime/input/pads.js';
import { readPads, type PadState } from '../../runtime/input/padState.js';
import { createFrameLoop } from '../../runtime/loop.js';
import { focusedIn, isFocusIn } from '../../runtime/page/focus.js';

/** The card in the next row up or down that is nearest to the focused one. */
function cardBeyond(root: HTMLElement, direction: Direction): HTMLElement | undefined {
  const from = focusedIn(root);
  if (!from || direction === 'left' || direction === 'right') return undefined;
  const sign = direction === 'down' ? 1 : -1;
  const ahead = (card: HTMLElement): number => (card.offsetTop - from.offsetTop) * sign;
  const aside = (card: HTMLElement): number => Math.abs(card.offsetLeft - from.offsetLeft);
  return [...root.querySelectorAll<HTMLElement>('.coinop-game-card')]
    .filter((card) => ahead(card) > 0)
    .sort((a, b) => ahead(a) - ahead(b) || aside(a) - aside(b))[0];
}

/** Returns the function that starts polling if that is wanted. Polling ends itself when it is not. */
function connect(root: HTMLElement): () => void {
  const menus: Menus = {
    primary: () => root.querySelector('button'),
    stops: () => root.querySelectorAll<HTMLElement>('button, [type=range]'),
  };
  // Inside a game, the game reads the pad.
  const hasFocus = (): boolean => isFocusIn(root) && !focusedIn(root)?.closest('[data-coinop]');
  let last: PadState | null = null;

  const loop = createFrameLoop({
    render() {
      const pads = hasFocus() ? connectedPads() : [];
      last = pads.length > 0 ? readPads(pads, last) : null;
      loop.setRunning(last !== null);
      const [button] = last?.pressed ?? [];
      if (typeof button === 'string') {
        const card = cardBeyond(root, button);
        if (card) showFocus(card);
        else moveFocus(root, menus, button);
      } else if (button !== undefined && isConfirm(button)) pressFocused(root, menus);
    },
  });
  function start(): void {
    const isWanted = hasFocus() && connectedPads().length > 0;
    if (!isWanted) last = null;
    loop.setRunning(isWanted);
  }
  return start;
}

const starters = new WeakMap<HTMLElement, () => void>();

/** Reads the gamepad for as long as one of the Arcade's own buttons has focus. */
export function followPad(root: HTMLElement): void {
  const start = starters.get(root) ?? connect(root);
  starters.set(root, start);
  start();
}
