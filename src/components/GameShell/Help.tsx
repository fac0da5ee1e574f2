import type { ReactElement } from 'react';
import { keyCap } from '../../runtime/input/keys.js';
import { useShell, type Shell } from './shell.js';

const MOVES = ['up', 'left', 'down', 'right'];

const HELP_LABELS = { touch: 'helpTouch', gamepad: 'helpGamepad' };

/** The keys can always be listed, but a game may have nothing to say of another device. */
export function hasHelp({ device, text }: Shell): boolean {
  return device === 'keyboard' || text(HELP_LABELS[device]) !== '';
}

/** The controls for the device in use, with the keys in force. */
export function Help(): ReactElement {
  const { config, game, hasMovement, canRestart, device, text } = useShell();
  if (device !== 'keyboard') return <p>{text(HELP_LABELS[device])}</p>;

  const capsOf = (control: string): string[] =>
    (config.keys[control] ?? []).map((key) => keyCap(key, text));
  const moveSets = hasMovement ? Math.max(...MOVES.map((move) => capsOf(move).length)) : 0;
  const rows = {
    move: Array.from({ length: moveSets }, (_, set) =>
      MOVES.map((move) => capsOf(move)[set]).join(' '),
    ),
    ...Object.fromEntries(
      [
        ...Object.keys(game.controls ?? {}),
        'pause',
        'music',
        ...(canRestart ? ['restart'] : []),
      ].map((control) => [control === 'restart' ? 'newGame' : control, capsOf(control)]),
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
                  {sets.map((caps, index) => (
                    <kbd key={index}>{caps}</kbd>
                  ))}
                </dd>
              </div>
            ),
        )}
      </dl>
    </div>
  );
}
