import type { Commands } from '../../../runtime/commands.js';
import { controlFor, type KeyMap } from '../../../runtime/input/keys.js';
import { listen, stopAll } from '../../../runtime/listen.js';
import { focusedIn } from '../../../runtime/page/focus.js';
import type { Theatre } from '../../../runtime/replay/contract.js';

/** As in a video player. Space and Enter press the leading button, as they do in every menu. */
export function listenToViewerKeys(
  root: HTMLElement,
  theatre: Theatre,
  commands: Commands,
  getKeys: () => KeyMap,
): () => void {
  const acts: Record<string, () => void> = {
    ArrowLeft: () => theatre.skip(-1),
    ArrowRight: () => theatre.skip(1),
    ArrowDown: () => theatre.changeSpeed(-1),
    ArrowUp: () => theatre.changeSpeed(1),
    Home: () => theatre.seekTo(0),
    End: () => theatre.seekTo(1),
  };

  function actOf(event: KeyboardEvent): (() => void) | undefined {
    const isPause = event.key !== 'Escape' && controlFor(getKeys(), event) === 'pause';
    return isPause ? theatre.togglePlaying : acts[event.key];
  }

  function leave(): void {
    commands.focus();
    theatre.goBack();
  }

  function take(event: KeyboardEvent, act: (() => void) | undefined): void {
    const isTyping = (event.target as Element).matches?.('.coinop-host *');
    if (!act || isTyping || event.ctrlKey || event.altKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    act();
  }

  return stopAll(
    listen(root, {
      keydown: (event) => take(event, theatre.showing && actOf(event)),
    }),
    // A dialog may listen for Escape in the document's capture phase. Only the window is earlier.
    listen(
      root.ownerDocument.defaultView ?? window,
      {
        keydown(event) {
          if (event.key === 'Escape' && theatre.viewing?.hasWayBack && focusedIn(root))
            take(event, leave);
        },
      },
      true,
    ),
  );
}
