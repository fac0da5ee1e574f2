import type { Profile } from '../../support/profile.js';

export const profile: Profile = {
  name: 'Game2048',
  realTime: false,
  rule: { size: 5 },
  sizeLimitKb: 32,
  busy: {},
  picture: { seconds: 0, props: { seed: 3 } },
  names: {
    labels:
      'announceBlocked announceHint announceMerge announceMove announceUndo bestTile board empty endFinished endLocked finish goal helpGamepad helpPointer helpTouch hint hints keepGoing moves nextTile targetMade title undo undos',
    keys: 'hint undo',
    palette: 'board cool hot mild rare warm',
  },
};
