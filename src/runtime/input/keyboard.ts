import { listen, stopAll } from '../listen.js';
import { focusedIn, takeFocus } from '../page/focus.js';
import type { Session } from '../session/session.js';
import type { Menus } from './controls.js';
import type { Input } from './input.js';
import { controlFor } from './keys.js';

const SHELL_CONTROL = /^(pause|music|restart)$/;
/** Or a key that begins one, as an accent or an input method does. */
const LETTER = /^(\S|Dead|Process)$/u;
const SCROLLING_KEY = /^( |Arrow.+)$/;

function claim(event: KeyboardEvent): void {
  event.preventDefault();
  // The host's own shortcuts must not fire for a key that the game took.
  event.stopPropagation();
}

/** Hears only keys that are pressed inside the root, so that typing elsewhere never reaches the game. */
export function listenToKeys(
  root: HTMLElement,
  menus: Menus,
  session: Session,
  input: Input,
): () => void {
  /** Keys that the game took and that are still down. Their repeats stay the game's. */
  const taken = new Set<string>();

  function handle(event: KeyboardEvent): boolean {
    const { key, repeat } = event;
    const source = event.code || key;
    const control = controlFor(session.config.keys, event);
    const activates = key === 'Enter' || key === ' ';
    const isPlaying = session.state === 'playing';
    const isHosts = menus.isHosts?.(event.target as Element);

    // A key that went down in a menu, or elsewhere, repeats without having been taken.
    if (repeat && (taken.has(source) || (control && session.isLive && !activates && !isHosts))) {
      if (control && session.isLive && !SHELL_CONTROL.test(control)) {
        // Holding an arrow keeps a turn-based game moving; a real-time one tracks held keys itself.
        if (session.isRealTime) input.hold(control, source);
        else input.press(control, source);
      }
      return true;
    }
    if (key === 'Escape' && !isPlaying) return false;
    if ((control || activates) && input.isMashing('key')) return true;
    if (isHosts) return false;
    const field = LETTER.test(key) && menus.field?.();
    if (field) {
      // The key goes on to type there, and is no more the page's than the next will be.
      takeFocus(field);
      event.stopPropagation();
      return false;
    }
    // A focused button keeps Enter and Space.
    if (activates && (event.target as Element).localName === 'button') return false;
    // It was held down on a button that has since gone, and must not press the next one.
    if (activates && repeat) return true;

    if (activates && session.isWaiting) {
      if (control) input.press(control, source);
      else session.start('player');
    } else if (activates && !session.isLive) menus.primary()?.click();
    else if (!control || !input.press(control, source)) return isPlaying && SCROLLING_KEY.test(key);
    return true;
  }

  function onKeyDown(event: KeyboardEvent): void {
    // macOS sends no key-up for a key that is released while Meta is down.
    if (event.metaKey) input.releaseAll();
    if (event.key === 'Tab') input.calmDown();
    const isTyping = event.target === menus.field?.();
    if (event.ctrlKey || event.altKey || event.metaKey || event.key === 'Tab' || isTyping) return;
    if (!handle(event)) return;
    taken.add(event.code || event.key);
    claim(event);
  }

  function onKeyUp(event: KeyboardEvent): void {
    const source = event.code || event.key;
    input.release(source);
    if (taken.delete(source)) claim(event);
  }

  return stopAll(
    listen(root, {
      keydown: onKeyDown,
      keyup: onKeyUp,
      // Whoever clicks on a field means to type in it. A late tap never gets this far.
      click: ({ target }) => (target as Element).matches('input,textarea') && input.calmDown(),
    }),
    // A dialog may listen for Escape in the document's capture phase. Only the window is earlier.
    listen(
      root.ownerDocument.defaultView ?? window,
      { keydown: (event) => event.key === 'Escape' && focusedIn(root) && onKeyDown(event) },
      true,
    ),
  );
}
