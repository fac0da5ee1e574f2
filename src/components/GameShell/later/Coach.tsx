import { useEffect, useState, type ReactElement } from 'react';
import { keyCap } from '../../../runtime/input/keys.js';
import type { Lesson } from '../../../runtime/look.js';
import { openLearnt } from '../../../runtime/storage/learnt.js';
import { useShell, type Shell } from '../shell.js';

const HAND = 'M0 0a3 3 0 0 1 6 0v9q5-1 12 2 2 1 2 4-1 8-3 12H3L-6 15q0-4 4-2l2 2z';
const SWIPE = 'M0 0l34 0';
const TAP = 'M14 4v-6 6';

/** It stops after a few turns, so that a game which waits is still. */
function Finger({ path }: { path: string }): ReactElement {
  return (
    <svg viewBox="-9 -8 66 41">
      <path d={HAND} className="coinop-moving">
        <animateMotion path={path} dur="1.2s" repeatCount="4" fill="freeze" />
      </path>
      <path d={HAND} className="coinop-still" transform="translate(14)" />
    </svg>
  );
}

function Keys({ controls }: { controls: string[] }): ReactElement {
  const { config, text } = useShell();
  return (
    <div>
      {controls.map((control) => {
        const [key] = config.keys[control] ?? [];
        return key && <kbd key={control}>{keyCap(key, text)}</kbd>;
      })}
    </div>
  );
}

/** The picture and the words for a lesson, on the device in use. */
function teaching({ skill }: Lesson, shell: Shell): [picture: ReactElement | null, words: string] {
  const { device, game, text } = shell;
  const move = skill === 'move' ? text('move') : '';
  if (device === 'gamepad') return [null, text('helpGamepad')];
  if (device === 'touch') return [<Finger path={move ? SWIPE : TAP} />, text('helpTouch') || move];
  if (move) return [<Keys controls={['left', 'up', 'down', 'right']} />, move];
  if (text('helpPointer')) return [<Finger path={TAP} />, text('helpPointer')];
  const [control = ''] = Object.keys(game.controls ?? {});
  return [<Keys controls={[control]} />, text(control)];
}

/** Teaches on the playfield, until the player has done the thing once on this device. */
export function Coach(): ReactElement | null {
  const shell = useShell();
  const {
    game,
    commands,
    device,
    takesPointers,
    isWaiting,
    isRealTime,
    hasTouchArrows,
    storageLocation,
  } = shell;
  const { lessons = [{ skill: hasTouchArrows ? 'move' : 'point', isCentred: !isRealTime }] } = game;
  const [, setLessonsDone] = useState(0);
  const learnt = openLearnt(storageLocation, game.rules.id);
  const nameOf = ({ skill }: Lesson): string => `${device} ${skill}`;
  // A finger or a gamepad has one sentence for everything.
  const due = lessons.slice(0, device === 'keyboard' ? undefined : 1);
  const lesson = takesPointers ? due.find((each) => !learnt.has(nameOf(each))) : undefined;

  useEffect(() => {
    if (!lesson) return;
    commands.watchActions(({ type }) => {
      const done = due.filter((each) => each.actions?.includes(type) ?? true).map(nameOf);
      if (done.every(learnt.has)) return;
      learnt.add(done);
      setLessonsDone((count) => count + 1);
    });
    return () => commands.watchActions();
  });

  const invitation =
    isWaiting && isRealTime && !shell.config.paused
      ? [<Finger key="tap" path={TAP} />, shell.text('play')]
      : [];
  const [picture, words] = lesson ? teaching(lesson, shell) : invitation;
  if (!words) return null;
  return (
    <div
      className={!lesson || lesson.isCentred ? 'coinop-coach coinop-centred' : 'coinop-coach'}
      aria-hidden
    >
      {picture}
      <p>{words}</p>
    </div>
  );
}
