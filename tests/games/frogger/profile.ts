import type { Profile } from '../../support/profile.js';

export const profile: Profile = {
  name: 'Frogger',
  realTime: true,
  rule: { lives: 5 },
  sizeLimitKb: 39,
  busy: { startLevel: 7, lives: 99 },
  picture: { seconds: 14, props: { seed: 3, startLevel: 3 } },
  names: {
    labels:
      'allHome announceHome announceTime companions crocodile endCrocodile endFilledHome endMissedHome endOutOfBounds endSnake endSunkenTurtle endTime endVehicle endWater extraLife flies goal helpGamepad helpPointer helpTouch homes hops levelBanner racer time title',
    keys: '',
    palette: 'accent companion ground hazard player road water wood',
  },
};
