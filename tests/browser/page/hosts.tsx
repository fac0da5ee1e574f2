import * as Dialog from '@radix-ui/react-dialog';
import useEmblaCarousel from 'embla-carousel-react';
import { useEffect, useRef } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { Drawer } from 'vaul';

/** What the host has been made to do. Each stays open, so that a test can go on. */
export const seen = { drags: 0, closes: 0 };

const PANEL = { position: 'fixed', left: 0, bottom: 0, width: 340, background: 'white' } as const;
const countClose = () => void seen.closes++;

function VaulDrawer({ children }) {
  return (
    <Drawer.Root open direction="left" onOpenChange={countClose} onDrag={() => seen.drags++}>
      <Drawer.Portal>
        <Drawer.Content style={PANEL} aria-describedby={undefined}>
          <Drawer.Title>Drawer</Drawer.Title>
          {children}
        </Drawer.Content>
      </Drawer.Portal>
    </Drawer.Root>
  );
}

function RadixDialog({ children }) {
  return (
    <Dialog.Root open onOpenChange={countClose}>
      <Dialog.Portal>
        <Dialog.Overlay style={{ position: 'fixed', inset: 0 }} />
        <Dialog.Content style={PANEL} aria-describedby={undefined}>
          <Dialog.Title>Dialog</Dialog.Title>
          {children}
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}

function NativeDialog({ children }) {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current.showModal(), []);
  return (
    <dialog ref={dialog} style={{ width: 300 }} onCancel={countClose}>
      {children}
    </dialog>
  );
}

function EmblaCarousel({ children }) {
  const [viewport, embla] = useEmblaCarousel();
  useEffect(() => void embla?.on('pointerDown', () => seen.drags++), [embla]);
  return (
    <div ref={viewport} style={{ ...PANEL, overflow: 'hidden' }}>
      <div style={{ display: 'flex' }}>
        <div style={{ flex: '0 0 100%', minWidth: 0 }}>{children}</div>
        <div style={{ flex: '0 0 100%' }}>Second slide</div>
      </div>
    </div>
  );
}

const HOSTS = {
  vaul: VaulDrawer,
  radix: RadixDialog,
  dialog: NativeDialog,
  embla: EmblaCarousel,
};

let takeDown: (() => void) | undefined;

/** Mounts a game inside one of the hosts, in place of the last. */
export async function mountInside(kind: keyof typeof HOSTS, id: string, props, isShadowed = false) {
  takeDown?.();
  Object.assign(seen, { drags: 0, closes: 0 });
  const [Host, Game] = [HOSTS[kind], await harness.loadComponent(id)];
  const container = document.getElementById('box').appendChild(document.createElement('div'));
  if (!isShadowed) {
    const Hosted = (given) => (
      <Host>
        <Game {...given} />
      </Host>
    );
    const game = await harness.mount(Hosted, props, container);
    takeDown = () => game.unmount();
    return;
  }
  const hostRoot = createRoot(container);
  flushSync(() =>
    hostRoot.render(
      <Host>
        <div id="shadowed" />
      </Host>,
    ),
  );
  const shadow = document.getElementById('shadowed').attachShadow({ mode: 'open' });
  const game = await harness.mount(Game, props, shadow.appendChild(document.createElement('div')));
  takeDown = () => [game, hostRoot].forEach((root) => root.unmount());
}
