import type { Howler } from 'howler';

/** What howler's types leave out. It wakes its context for a sound only if `state` says to. */
type Internals = typeof Howler & { state: string; _howls: unknown[]; _autoSuspend(): void };

/** howler suspends its context after 30 s of silence, which is no reason to stay silent. */
export function isAsleep(howler: typeof Howler): boolean {
  return Boolean(howler.ctx) && (howler as Internals).state !== 'running';
}

/** howler is told too. It would otherwise put off the next sound, and might start it once unloaded. */
export async function wake(howler: typeof Howler): Promise<void> {
  const { ctx } = howler;
  await ctx.resume();
  (howler as Internals).state = ctx.state;
}

/** A running context keeps the audio device awake. It is left alone while anyone has a sound in it. */
export function sleepIfUnused(given: typeof Howler): void {
  const howler = given as Internals;
  const { ctx } = howler;
  if (!ctx || !howler.autoSuspend || howler._howls.length > 0) return;
  howler.state = 'suspended';
  ctx.suspend().then(
    () => {
      howler.state = ctx.state;
      whenWoken(ctx, () => howler._howls.length === 0 && howler._autoSuspend());
    },
    () => {}, // The host has closed it.
  );
}

const watched = new WeakSet<AudioContext>();

/** howler may yet wake the context on the page's next gesture, and sets no timer when it does. */
function whenWoken(context: AudioContext, onWake: () => void): void {
  if (watched.has(context)) return;
  watched.add(context);
  context.addEventListener('statechange', function check() {
    if (context.state !== 'running') return;
    context.removeEventListener('statechange', check);
    watched.delete(context);
    onWake();
  });
}
