import { test } from 'vitest';
import { DIFFICULTIES } from '../../../src/engine/rules.js';
import { medals } from '../../../src/games/2048/medals.js';
import { expectMedalsToSuit } from '../../support/medals.js';
import { botScores } from './scores.js';

test.each(DIFFICULTIES)('a newcomer mostly gets bronze, and rarely gold, at %s', (difficulty) => {
  expectMedalsToSuit(medals[difficulty], botScores('newcomer', difficulty, 20));
});
