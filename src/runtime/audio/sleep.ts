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
  const isUnused = (): boolean => howler._howls.length === 0;
  if (!ctx || !howler.autoSuspend || !isUnused()) return;
  const setTimer = (): unknown => isUnused() && howler._autoSuspend();

  // Suspended while it is still waking, a context in Chromium says that it runs, but is silent.
  if (ctx.state !== 'running' || isAsleep(howler)) {
    setTimer();
    return whenWoken(ctx, setTimer);
  }
  howler.state = 'suspended';
  ctx.suspend().then(
    () => {
      howler.state = ctx.state;
      whenWoken(ctx, setTimer);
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
