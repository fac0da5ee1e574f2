/** Runs audio work, which is meant to be spread over many tasks, in one go. */
export function finish(work) {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}
