import type { Poster } from '../../runtime/drawing/poster.js';

export const poster: Poster = {
  river: { colour: '#2c9fd8', path: 'M0 0h160v70H0z' },
  ripples: {
    colour: '#8fd2f2',
    stroke: 1.6,
    path: 'M96 11q4 4 8 0t8 0M8 44q4 4 8 0t8 0M132 13q4 4 8 0t8 0M32 51q4 4 8 0t8 0',
  },
  logShadows: { colour: '#2179ad', stroke: 18, path: 'M0 21h68M120 41h44' },
  logs: { colour: '#a9693a', stroke: 18, path: 'M0 18h66M118 38h44' },
  bark: { colour: '#74472f', stroke: 1.4, path: 'M4 14h20m8 2h20M14 22h26M118 34h22m-12 8h26' },
  endGrain: { colour: '#e6c9a6', path: 'M69 9a6 9 0 1 0 .1 0' },
  rings: { colour: '#c0956d', stroke: 1.2, path: 'M69 13a3 5 0 1 0 .1 0' },
  bank: { colour: '#4caf58', path: 'M0 60q10-4 20 0t20 0 20 0 20 0 20 0 20 0 20 0 20 0v30H0z' },
  road: { colour: '#565b73', path: 'M0 86h160v34H0z' },
  markings: { colour: '#d9dae0', stroke: 2.5, path: 'M0 86h160M58 108h14m12 0h14' },
  wheels: { colour: '#1c1b33', stroke: 20, path: 'M16 104v2m20-2v2m86-2v2m20-2v2' },
  car: { colour: '#ee4b42', stroke: 19, path: 'M12 105h28' },
  taxi: { colour: '#ffcc33', stroke: 19, path: 'M118 105h28' },
  windows: {
    colour: '#26385c',
    stroke: 4.5,
    path: 'M35 100q3 5 0 10M16 101v8M123 100q-3 5 0 10m19-9v8',
  },
  lamps: { colour: '#fffdf5', stroke: 3, path: 'M45 99l1 1m0 10-1 1m68-12-1 1m0 10 1 1' },
  outline: { colour: '#2d5a2b', stroke: 13, path: 'M56 82h12l-9-14 12 4h18l12-4-9 14h12' },
  legs: { colour: '#84c333', stroke: 9, path: 'M56 82h12l-9-14 12 4h18l12-4-9 14h12' },
  rim: {
    colour: '#2d5a2b',
    stroke: 4,
    path: 'M57 42a10 10 0 1 1 19-6h8a10 10 0 1 1 19 6q9 14-7 22 4 20-16 20T64 64q-16-8-7-22',
  },
  frog: {
    colour: '#9be636',
    path: 'M57 42a10 10 0 1 1 19-6h8a10 10 0 1 1 19 6q9 14-7 22 4 20-16 20T64 64q-16-8-7-22',
  },
  belly: { colour: '#dcf5b2', path: 'M80 67a10 8 0 1 0 .1 0' },
  eyes: { colour: '#fffdf5', stroke: 14, path: 'M66 37h.1M94 37h.1' },
  pupils: { colour: '#1c1b33', stroke: 8, path: 'M67 37h.1M93 37h.1' },
  smile: { colour: '#1c1b33', path: 'M68 50h24q-2 12-12 12T68 50' },
  cheeks: { colour: '#ff8fc4', stroke: 5, path: 'M60 52h2m36 0h2M78 59h4' },
};
