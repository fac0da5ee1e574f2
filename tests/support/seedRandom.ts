import { beforeEach } from 'vitest';
import { Random } from '../../src/engine/random.js';

// A game with no `seed` makes one up. It must make up the same one each time that a test is run.
beforeEach(({ task }) => {
  const random = new Random(
    `${process.env.GAME_SEED ?? ''} ${task.file.name} ${task.fullTestName}`,
  );
  Math.random = () => random.next();
});
