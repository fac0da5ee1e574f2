import type { Upgrade } from '../types.js';
import { picture, type Picture } from './picture.js';

export const DUCK = picture(`
  ....ggg..
  ...gggKg.
  ...ggggRR
  g..gggg..
  gggggggg.
  ggOOgggg.
  .gggggg..`);

/** What stands for each upgrade, on the ground and in the corner of the screen. */
export const UPGRADE_ICONS: Record<Upgrade, Picture> = {
  pierce: picture(`
    ....wwwww
    .....wwww
    .....zwww
    ....tt.ww
    ...tt...w
    .rtt.....
    rrr......
    .rr......`),
  twin: picture(`
    .....ooo.
    O.OOooWoo
    .....ooo.
    .........
    .........
    .....mmm.
    M.MMmmWmm
    .....mmm.`),
  haste: picture(`
    .....ggg.
    ....ggg..
    ...ggg...
    ..gggggg.
    ....ggg..
    ...ggg...
    ..ggg....
    ..g......`),
  thrift: picture(`
    ..bbbbb..
    .bCWbbbb.
    bCWbbbbbb
    bbbbbbbbb
    .bbbbbbb.
    ..bbbbb..
    ...bbb...
    ....b....`),
  boots: picture(`
    w...rrr..
    www.rrr..
    .wwwrrr..
    ..wwrrr..
    ....rrr..
    ....rrrrr
    ....rrrrr
    ....TTTTT`),
  duck: DUCK,
};

/** What the wizard wears for them. Each faces right. */
export const WORN = {
  spearhead: picture('.w. .w. www www'),
  secondOrb: picture('.oo. oWoo oooo .oo.'),
  plume: picture('..gg .gg. gggg .gg. gg..'),
  amulet: picture('bWb bbb .b.'),
  wing: picture('ww.. .www ..ww'),
  boot: picture('rrr'),
};

export const MAP_ICON = picture(`
  yyyyyyyyy
  yBByyRyRy
  yBByyyRyy
  yyyyyRyRy
  yyTyTyyyy
  yTyyyyFFy
  yyyyyyyyy`);
