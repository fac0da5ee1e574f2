import { beforeEach } from 'vitest';
import { Random } from '../../src/engine/random.js';

// A game or a server makes seeds up. It must make up the same ones each time that a test is run.
beforeEach(({ task }) => {
  const name = `${process.env.GAME_SEED ?? ''} ${task.file.name} ${task.fullTestName}`;
  const [inPage, onServer] = [new Random(name), new Random(`server ${name}`)];
  Math.random = () => inPage.next();
  crypto.getRandomValues = (numbers) => {
    numbers.forEach((_, index) => (numbers[index] = onServer.integer(0, 255)));
    return numbers;
  };
});
