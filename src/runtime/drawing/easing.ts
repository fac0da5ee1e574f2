/** Fast at first and then slow, for a fraction from 0 to 1. */
export function easeOut(fraction: number): number {
  return 1 - (1 - fraction) ** 3;
}
