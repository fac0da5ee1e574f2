import { listen } from '../listen.js';
import { focusedIn } from '../page/focus.js';
import { isForInputMethod, NAME_FIELD } from './inputMethod.js';

/** These type nothing. The field's own Enter, and a host's focus trap and dialog, need them. */
const PASSING_KEY = /^(Enter|Tab|Escape|Shift|Control|Alt|Meta)$/;

/**
 * Keeps what is typed in a field of ours from the page's shortcuts, which cannot tell that a shadow
 * root holds a field. It listens at the window, to be ahead of the document's capture phase.
 */
export function keepTyping(root: HTMLElement, release: (source: string) => void): () => void {
  function keep(event: KeyboardEvent): void {
    if (!focusedIn(root)?.matches(NAME_FIELD)) return;
    // The root will not hear of a key that has been down since play.
    if (event.type === 'keyup') release(event.code || event.key);
    // With Alt, Control is the AltGr that types a character.
    const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey);
    if (!isForInputMethod(event) && (isShortcut || PASSING_KEY.test(event.key))) return;
    event.stopPropagation();
    // Left alone, an input method's Escape would close a native dialog.
    if (event.key === 'Escape' && isForInputMethod(event)) event.preventDefault();
  }
  const view = root.ownerDocument.defaultView ?? window;
  return listen(view, { keydown: keep, keypress: keep, keyup: keep }, true);
}
