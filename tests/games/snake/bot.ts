import { WAYS } from '../../../examples/snake/src/rules.js';

/** Takes the shortest free way to the apple, or else the longest that there is. It has no reaction time. */
export const createBot = () => (state, send) => {
  const { body, apple, size, wait, daze, turns, heading } = state;
  if (wait !== 1 || daze > 0 || turns.length > 0) return;
  const seen = new Set(body.slice(0, -1).map(({ x, y }) => `${x} ${y}`));
  const queue = [{ ...body[0], direction: undefined }];
  for (const { x, y, direction } of queue) {
    for (const [way, [across, down]] of Object.entries(WAYS)) {
      const next = { x: x + across, y: y + down, direction: direction ?? way };
      const isFree = [next.x, next.y].every((at) => at >= 0 && at < size);
      if (!isFree || seen.has(`${next.x} ${next.y}`)) continue;
      seen.add(`${next.x} ${next.y}`);
      queue.push(next);
    }
  }
  const { direction } = queue.find(({ x, y }) => x === apple.x && y === apple.y) ?? queue.at(-1);
  if (direction && direction !== heading) send({ type: 'turn', direction });
};
