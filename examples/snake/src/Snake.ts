import { createGame } from 'react-coinop';
import { rules } from './rules';
import { palette, SIDE, view } from './view';

export const Snake = createGame({
  rules,
  size: { width: SIDE, height: SIDE },
  labels: {
    title: 'Snake',
    goal: 'Eat the apples. Keep off the hedge, and off your own tail.',
    helpTouch: 'Swipe, or tap an arrow, to turn.',
    helpGamepad: 'The d-pad or left stick turns, and Start pauses.',
    apples: 'Apples',
  },
  input: (send) => ({ direction: (direction) => send({ type: 'turn', direction }) }),
  view,
  palette,
  hud: ({ lives, apples }) => [
    { label: 'lives', value: lives },
    { label: 'apples', value: apples },
  ],
  sounds: { music: 'theme', score: 'coin', levelUp: 'fanfare', lifeLost: 'hit' },
});
