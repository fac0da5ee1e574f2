import type { Profile } from '../../support/profile.js';

export const profile: Profile = {
  name: 'Jogger',
  realTime: true,
  rule: { startLevel: 3 },
  sizeLimitKb: 40,
  busy: { startLevel: 9 },
  picture: { seconds: 9, props: { seed: 3, startLevel: 4 } },
  names: {
    labels:
      'closeCall closeCalls distance endBus endCar endSweeper finished goal goodies helpGamepad helpPointer helpTouch keepMoving km kmToTape mi miToTape powerUps run run10K run10Miles run1Mile run2Miles run50K run5K run5Miles runHalfMarathon runMarathon runUltra runsFinished shield shieldUsed shoes title toGo',
    keys: '',
    palette: 'bonus bus car park pavement player road roof',
  },
};
