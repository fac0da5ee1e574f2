/** Enough of a text to hold the id that its header opens with. Base64 comes in fours. */
const OPENING_LENGTH = 160;

/** The id of the game that a `replay` says it is of. That game checks the rest. */
export function gameOfReplay(replay: string): string | undefined {
  const opening = replay.replace(/\s/g, '').slice(1, 1 + OPENING_LENGTH);
  // No id is written with a - or an _, which `atob` would refuse.
  const plain = /^([a-z\d]{4})*/i.exec(opening)?.[0] ?? '';
  return /^\["([a-z\d-]+)"/.exec(atob(plain))?.[1];
}
