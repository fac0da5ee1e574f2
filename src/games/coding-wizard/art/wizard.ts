import { picture, type Picture } from './picture.js';

const HAT = `
  ........ppp...
  ......pppppp..
  .....pppp..pG.
  .....pppp.....
  ....ppGppp....
  ....pppppp....
  ...gggggggg...
  .pppppppppppp.
  pppppppppppppp`;

const BODIES = {
  front: `
    ..wssssssssw..
    ..wSKSSSSKSw..
    ..wSKSNNSKSw..
    ..wwwwwwwwww..
    .qqwwwRRwwwqq.
    .qqqwwwwwwqqq.
    .SqqqwwwwqqqS.
    ..qqqqwwqqqq..
    ..qqqqGGqqqq..`,
  back: `
    ..QQQQQQQQQQ..
    ..wwwwwwwwww..
    ..wwwwwwwwww..
    ..qwwqwwqwwq..
    .qqqqqqqqqqqq.
    .qqqqqGqqqqqq.
    .SqqqGGGqqqqS.
    ..qqqqGqqqqq..
    ..qqqqqqqqqq..`,
  side: `
    ...wwwsssss...
    ...wwwSSSKS...
    ...wwwSSSKSN..
    ....wwwwwwww..
    ...qqqqwwwww..
    ...qqppqwwww..
    ...qqpppSwww..
    ..qqqqqqqqw...
    ..qqqqqqqqq...`,
};

/** The hem and the boots: standing, then on each foot, then braced to cast. */
const LEGS = {
  standing: '.gggggggggggg. ...ttt..ttt...',
  left: 'ggggggggggg... ..tttt........',
  right: '...ggggggggggg ........tttt..',
  casting: 'gggggggggggggg .ttt......ttt.',
};

export type WizardSide = keyof typeof BODIES;
export type WizardStance = keyof typeof LEGS;

const pictures = new Map<string, Picture>();

export function wizardPicture(side: WizardSide, stance: WizardStance): Picture {
  const key = side + stance;
  const rows = pictures.get(key) ?? picture(`${HAT} ${BODIES[side]} ${LEGS[stance]}`);
  pictures.set(key, rows);
  return rows;
}

/** With the hand that holds it. */
export const STAFF = picture(`
  .mm.
  mWmm
  mmmm
  .gg.
  .T..
  .T..
  .T..
  .T..
  .T..
  ss..
  ss..
  .T..
  .T..
  .T..
  .T..`);

/** All that is left of him at the end. */
export const FALLEN_HAT = picture(`${HAT} ..qqqqqqqqqq.. .qqqqqqqqqqqq.`);
