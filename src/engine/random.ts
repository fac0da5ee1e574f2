const UINT32_RANGE = 0x1_0000_0000;

/** Chance that follows from the run's seed, and is the same in every JavaScript engine. */
export interface RandomStream {
  /** From 0 up to, but not including, 1. */
  next(): number;
  /** A whole number, with both ends included. */
  integer(min: number, max: number): number;
}

/** FNV-1a, over UTF-16 code units. Changing any one of them changes the result. */
export function hashOf(text: string): number {
  let hash = 0x811c9dc5 | 0;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  return hash;
}

/** A seeded stream (mulberry32). Its whole state is one integer, so it can be saved and rewound. */
export class Random implements RandomStream {
  state: number;

  constructor(seed: string) {
    this.state = hashOf(seed);
  }

  next(): number {
    this.state = (this.state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(this.state ^ (this.state >>> 15), this.state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / UINT32_RANGE;
  }

  /** In [min, max). */
  between(min: number, max: number): number {
    return min + this.next() * (max - min);
  }

  integer(min: number, max: number): number {
    return Math.floor(this.between(min, max + 1));
  }

  chance(probability: number): boolean {
    return this.next() < probability;
  }

  /** `items` must not be empty. */
  pick<Item>(items: readonly Item[]): Item {
    return items[this.integer(0, items.length - 1)] as Item;
  }
}
