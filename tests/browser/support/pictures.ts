/** The roles of `sprites` in each game, `logo` aside. 2048's are those that a short run shows. */
export const SPRITE_ROLES = {
  '2048': ['2', '4', '8', '16', '32', '64', 'background'],
  'scorpion-roundup': ['scorpion', 'golden', 'net', 'background'],
  frogger: ['frog', 'companion', 'fly', 'car', 'truck', 'log', 'turtle'],
  jogger: ['jogger', 'bus', 'car', 'goodie', 'shoes', 'shield'],
  'coding-wizard': ['wizard', 'bug', 'boss', 'fireball'],
};

export const svgOf = (colour: string, side = 512) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${side}" height="${side}"><rect width="100%" height="100%" fill="${colour}"/></svg>`;

export const pictureOf = (colour: string) =>
  `data:image/svg+xml,${encodeURIComponent(svgOf(colour))}`;
