import type { Profile } from '../../support/profile.js';

export const profile: Profile = {
  name: 'CodingWizard',
  realTime: true,
  rule: { lives: 5 },
  sizeLimitKb: 44,
  busy: { startLevel: 9, lives: 9 },
  picture: { seconds: 9, rest: 3.5, props: { seed: 3, startLevel: 9 } },
  names: {
    labels:
      'announceLoot autoFire boots bossBanner bosses bugs coffee duck endBitten fire freeze goal haste heart helpGamepad helpPointer helpTouch levelBanner lightning mana mapWait newMap noMana offerBanner pierce scroll shield special thrift tiles title twin upgrades',
    keys: 'fire newMap scroll special',
    palette: 'foliage ground hazard magic path player treasure water',
  },
};
