// The page and the server both read this, so their rule props cannot drift apart.
export const ROUND = { roundSeconds: 30, difficulty: 'normal' };
export const PRIZE_SCORE = 5;
