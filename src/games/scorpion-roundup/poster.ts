import type { Poster } from '../../runtime/drawing/poster.js';

export const poster: Poster = {
  sky: { colour: '#2b1d6e', path: 'M0 0h160v120H0z' },
  stars: {
    colour: '#fff1c9',
    stroke: 1.4,
    path: 'M52 10h0M74 22h0M98 8h0M122 16h0M131 6h0M8 34h0',
  },
  moon: { colour: '#fff1c9', stroke: 20, path: 'M26 20h0' },
  farDune: { colour: '#4a38a0', path: 'M0 50q40-14 80-4t80-6v80H0z' },
  nearDune: { colour: '#2e2975', path: 'M0 68q40-10 80 2t80-4v54H0z' },
  saguaro: { colour: '#130f38', stroke: 5, path: 'M144 40V14m0 18q-8 0-8-10m8 5q8 0 8-10' },
  light: { colour: '#b45cff38', stroke: 100, path: 'M74 74h0' },
  lightCore: { colour: '#b45cff48', stroke: 76, path: 'M74 74h0' },
  limbs: {
    colour: '#2fc276',
    stroke: 2.6,
    path: 'M54 84l-9 5-2 9M60 86l-5 6-1 8M67 86l1 7-1 7M74 85l5 7v7M80 82l8 7 6-2M82 77l10-7',
  },
  tail: { colour: '#2fc276', stroke: 5, path: 'M50 80C32 74 34 48 54 48' },
  tailBeads: { colour: '#4df08f', stroke: 9, path: 'M44 76h0M39 68h0M39 59h0M45 51h0M54 48h3' },
  body: { colour: '#4df08f', stroke: 17, path: 'M56 80l22-1' },
  plates: {
    colour: '#2fc276',
    stroke: 1.3,
    path: 'M56 72q-4 8 0 16M63 72q-4 8 0 16M70 71q-4 8 0 16',
  },
  pincersAndSting: {
    colour: '#8cf7b6',
    path: 'M91 87q2-11 17-5l-9 3 8 4q-11 8-16-2M89 72q-2-12 14-12l-7 7 9 1q-7 11-16 4M59 44q11 2 10 13-4-6-10-5',
  },
  eyes: { colour: '#ffffff', stroke: 7, path: 'M76 73h0M83 72h0' },
  pupils: { colour: '#130f38', stroke: 3.4, path: 'M77 73h0M84 72h0' },
  mesh: {
    colour: '#fff1c9a0',
    stroke: 0.8,
    path: 'M108 60q-2 28 8 38 24-12 26-38M116 46v52q10-20 9-55M116 98q18-18 18-52M109 54q16 10 32 0M108 64q16 10 33 2M108 76q14 8 28 4M111 88q8 4 16 2',
  },
  net: { colour: '#f2c48d', stroke: 3.2, path: 'M137 72a17 17 0 1 0-.1.1l22 26' },
  foreground: { colour: '#130f38', path: 'M0 104q40 12 90 9t70-5v12H0z' },
};
