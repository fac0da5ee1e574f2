import { picture } from './picture.js';

/** What a bug bursts into. */
export const GLYPHS = [
  picture('..WWW ..W.. ..W.. ..W.. WW... ..W.. ..W.. ..W.. ..WWW'),
  picture('GGG.. ..G.. ..G.. ..G.. ...GG ..G.. ..G.. ..G.. GGG..'),
  picture('.CC .CC ... ... .CC .CC ..C .C.'),
];
