import { useEffect, useRef, useState } from 'react';
import { Game2048, type Game2048Handle } from 'react-coinop';

export function Modal() {
  const dialog = useRef<HTMLDialogElement>(null);
  const game = useRef<Game2048Handle>(null);
  const [isOpen, setOpen] = useState(false);

  useEffect(() => {
    if (!isOpen) return;
    dialog.current?.showModal();
    game.current?.focus();
  }, [isOpen]);

  // In play, Escape pauses the game. Pressed again, it reaches the dialog and closes it.
  return (
    <>
      <button style={{ padding: 12 }} onClick={() => setOpen(true)}>
        Take a break
      </button>
      <dialog
        ref={dialog}
        aria-label="A quick game"
        style={{ width: 440, border: 0, borderRadius: 20 }}
        onClose={() => setOpen(false)}
      >
        {isOpen && <Game2048 ref={game} />}
        <button style={{ marginTop: 12, padding: 8 }} onClick={() => dialog.current?.close()}>
          Back to work
        </button>
      </dialog>
    </>
  );
}
