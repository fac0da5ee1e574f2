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
    length: 'Length',
  },
  input: (send) => ({ direction: (direction) => send({ type: 'turn', direction }) }),
  view,
  palette,
  hud: ({ lives, body }) => [
    { label: 'lives', value: lives },
    { label: 'length', value: body.length },
  ],
  sounds: { music: 'theme', score: 'coin', levelUp: 'fanfare', lifeLost: 'hit' },
});
