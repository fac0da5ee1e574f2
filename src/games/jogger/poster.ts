import type { Poster } from '../../runtime/drawing/poster.js';

export const poster: Poster = {
  sky: { colour: '#a5e1f7', path: 'M0 0h160v120H0z' },
  sun: { colour: '#fff3bd', path: 'M8 20a13 13 0 1 0 0-.1z' },
  skyline: { colour: '#84bddf', path: 'M0 44h18V34h20v12h42V14h20v18h34V18h26v70H0z' },
  houses: { colour: '#d9825f', path: 'M40 80V28l16-12 16 12v52zm80 0V44h40v36z' },
  trees: { colour: '#5fb456', path: 'M84 70h1m8-6h1m50 8h1m10-4h1', stroke: 22 },
  pavement: { colour: '#efe4d0', path: 'M0 78h160v8H0z' },
  road: { colour: '#66708c', path: 'M0 85h160v35H0z' },
  shadows: { colour: '#515a75', path: 'M0 103h72m34 6h26', stroke: 6 },
  bus: { colour: '#ffc21f', path: 'M0 44h58q12 0 14 24v22q0 5-5 5H0z' },
  windows: {
    colour: '#27406b',
    path: 'M2 52h14v16H2zm18 0h14v16H20zm18 0h14v16H38zm18 0h4q6 2 8 20H56zM48 32h6v8h-6zm11 0h6v8h-6z',
  },
  wheels: { colour: '#231f3d', path: 'M10 95h.1M52 95h.1', stroke: 17 },
  hubsAndLamp: { colour: '#fffdf5', path: 'M10 95h.1M52 95h.1M69 82h.1', stroke: 6 },
  markings: { colour: '#fffdf5', path: 'M8 114h16m16 0h16m16 0h16M82 86h12m-8 6h8', stroke: 2 },
  limbs: {
    colour: '#f7c59b',
    path: 'M119 66l-11 1-4 8m17-8 8 6 8-7m-21 17 12 5 1 12m-14-17-4 12-11-1',
    stroke: 5,
  },
  head: { colour: '#f7c59b', path: 'M124 52h.1', stroke: 20 },
  hairAndEye: {
    colour: '#5a3420',
    path: 'M116 59c-10-16 10-25 18-12l-14 3zm13-7a1.4 2 0 1 0 .1 0z',
  },
  shorts: { colour: '#911d60', path: 'M115 83h3', stroke: 11 },
  vest: { colour: '#ff2d92', path: 'M120 67l-3 10', stroke: 12 },
  headband: { colour: '#ff2d92', path: 'M133 48h-19l-8-4m8 4-8 3', stroke: 3.5 },
  shoes: { colour: '#fffdf5', path: 'M129 102l6-1M99 93l-2 6', stroke: 6 },
};
