import type { ReactElement } from 'react';
import { keyCap } from '../../engine/input/keys.js';
import { useShell } from './shell.js';

const MOVES = ['up', 'left', 'down', 'right'];

/** The controls for the device in use, with the keys in force. */
export function Help(): ReactElement {
  const { session, config, device, text } = useShell();
  if (device !== 'keyboard') return <p>{text(device === 'touch' ? 'helpTouch' : 'helpGamepad')}</p>;

  const keysOf = (control: string): string[] => config.keys[control] ?? [];
  const moveSets = Math.max(...MOVES.map((move) => keysOf(move).length));
  const rows = {
    move: Array.from({ length: moveSets }, (_, set) =>
      MOVES.map((move) => keysOf(move)[set] ?? ''),
    ),
    ...Object.fromEntries(
      [...Object.keys(session.game.controls.keys), 'pause', 'music', 'restart'].map((control) => [
        control === 'restart' ? 'newGame' : control,
        keysOf(control).map((key) => [key]),
      ]),
    ),
  };
  return (
    <div>
      {text('helpPointer') && <p>{text('helpPointer')}</p>}
      <dl className="coinop-keys">
        {Object.entries(rows).map(
          ([label, sets]) =>
            sets.length > 0 && (
              <div key={label}>
                <dt>{text(label)}</dt>
                <dd>
                  {sets.map((keys, index) => (
                    <kbd key={index}>{keys.map((key) => keyCap(key, text)).join(' ')}</kbd>
                  ))}
                </dd>
              </div>
            ),
        )}
      </dl>
    </div>
  );
}
